"""Measures the diner's levels by letting bots play them under CPython."""
