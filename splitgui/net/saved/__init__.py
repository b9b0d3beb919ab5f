"""Private. A host's table and a guest's ticket on disk."""
