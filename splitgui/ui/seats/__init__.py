"""Private. The one screen at which people sit down, for a game at this computer or on the network."""
