"""Private. The rules of Split it."""
