"""Private. The rules of Splito."""
