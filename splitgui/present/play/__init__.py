"""Private. Playing at a seat, for any game."""
