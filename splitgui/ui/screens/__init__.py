"""Private. The screens around the table."""
