"""Private. The app playing itself through real input events."""
