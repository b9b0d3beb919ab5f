"""Private. Split it: its `rules`, its `bots`, how to `show` it, and the `registration` that names them."""
