"""Compiles typed Python to GDScript. docs/compiler.md is the tour."""
