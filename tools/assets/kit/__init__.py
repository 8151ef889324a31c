"""The modelling kit: a palette, simple solids painted from it, and the .glb files they become."""
