"""The diner: its buildings, its furniture, and what is served there."""
