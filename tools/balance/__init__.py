"""Measures the shops' levels by letting bots play them under CPython."""
