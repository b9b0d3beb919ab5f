"""What follows from the stored games: ratings, crowns, badges, the daily deal and puzzles."""
