"""Private. For owners of the boxed Splito: the score pad and the list of objectives."""
