"""Private. Splito: its `rules`, its `bots`, how to `show` it, and the pages for owners of the `box`."""
