"""Private. What the app keeps on disk."""
