"""Private. The Qt Widgets app. It shows views and events and sends moves; no rule lives here."""
