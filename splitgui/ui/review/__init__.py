"""Private. Looking back at a finished game with the expert."""
