"""What stands on the board, a chain a module."""
