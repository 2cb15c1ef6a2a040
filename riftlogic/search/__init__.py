"""Searching the game from a position, with every player acting. No names, no scripts."""
