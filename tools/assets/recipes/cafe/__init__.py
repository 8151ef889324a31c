"""The cafe: its building, its furniture and what stands about in it."""
