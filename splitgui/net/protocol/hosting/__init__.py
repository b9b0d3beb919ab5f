"""Private. The host's end: `Host` admits connections, and its `Room` runs the lobby and the games."""
