"""The light of one weather, as an artist edits it."""

from godot import Color, Resource, export, exposed

from scripts.rush.level import Weather


@exposed(tool=True)
class Mood(Resource):
    weather = export(Weather, default=Weather.FAIR)
    """When it is used."""
    ambient = export(Color, default=Color(1.0, 0.94, 0.92))
    """The light that comes from everywhere."""
    sunlight = export(Color, default=Color(1.0, 0.98, 0.9))
    """The light that gives things their shape."""
    outdoors = export(Color, default=Color(1.0, 1.0, 1.0))
    """Multiplies the colours outside, so that the room stays bright on a dull day."""
