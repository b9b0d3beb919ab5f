"""Private. Announcing and finding tables with DNS-SD."""
