"""Private. Hosting and joining in the window. Imported only when first needed, as it is slow to load."""
