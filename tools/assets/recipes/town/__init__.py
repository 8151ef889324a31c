"""The town that the shops stand in."""
