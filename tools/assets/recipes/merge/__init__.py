"""The restaurant game: its items, its countertop and its rooms."""
