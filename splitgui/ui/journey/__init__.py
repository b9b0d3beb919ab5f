"""The map, and the stops on it: the characters' homes, today's deal, practice and the chest."""
