"""Private. How Splito looks and is played."""
