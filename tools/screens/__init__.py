"""Looks at every screen of the game, on screens of every size."""
