"""Turns mypy's typed tree into lines of GDScript."""
