"""Private. Past games: the list, the statistics and the replay."""
