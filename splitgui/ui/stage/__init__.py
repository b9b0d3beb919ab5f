"""Private. The widget that animates a controller's scenes, and passes it mouse, touch and keys."""
