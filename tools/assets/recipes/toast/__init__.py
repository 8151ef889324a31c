"""The toast shop: its room, its appliances and its food."""
