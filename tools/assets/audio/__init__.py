"""The kit for music and sound effects: notation, a synthesizer, shaped noise, mixing and Ogg files."""
