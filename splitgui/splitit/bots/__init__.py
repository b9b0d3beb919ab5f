"""Private. Bots for Split it."""
