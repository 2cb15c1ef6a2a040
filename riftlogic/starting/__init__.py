"""From decklists to the start of a game."""
