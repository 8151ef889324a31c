"""Finishes what the editor exports for the web: the loading page, and offline play."""
