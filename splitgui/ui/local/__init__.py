"""Private. Games at this computer: against bots, passing one screen round, and the guided games."""
