"""The built-in functions and methods that compile, mostly as tables."""
