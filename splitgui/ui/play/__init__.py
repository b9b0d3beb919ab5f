"""Private. The screen round a game's table."""
