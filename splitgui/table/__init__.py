"""Private. The one authority over a game: hidden choices, the reveal, and the seats. No sockets, no Qt."""
