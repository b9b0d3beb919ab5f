"""Private. Vector artwork that both games share."""
