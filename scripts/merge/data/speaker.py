"""Someone in the story, as a writer edits them."""

from godot import Color, PackedScene, Resource, export, exposed


@exposed(tool=True)
class Speaker(Resource):
    name_key = export(str, default="")
    """The row of locale/ that names them."""
    look = export(PackedScene)
    """One of the animals in scenes/characters/."""
    backdrop = export(Color, default=Color(1.0, 0.85, 0.45))
    """Behind their portrait."""
    spot = export(int, default=0, range=(0, 2, 1))
    """Which marker under a room's Callers they stand on during a talk. With 0 they do not come."""
