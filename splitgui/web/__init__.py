"""Private. Phones as seats: an HTTP server, and a page that is a second stage for the same scenes."""
