"""Private. The home screen and the pages that stand alone."""
