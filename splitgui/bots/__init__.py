"""Private. Bots: the view of a seat and a random generator go in, a move comes out."""
