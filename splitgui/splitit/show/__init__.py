"""Private. How Split it looks and is played."""
