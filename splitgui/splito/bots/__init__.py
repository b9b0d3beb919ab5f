"""Private. Bots for Splito."""
