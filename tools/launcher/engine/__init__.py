"""Finding, installing and running Godot."""
