"""Private. Scenes, and the controllers that compose them and act on gestures."""
