"""Scenery that comes with one weather."""

from godot import export, exposed

from scripts.rush.fixture import Fixture
from scripts.rush.level import Weather


@exposed(tool=True)
class WeatherProp(Fixture):
    weather = export(Weather, default=Weather.FAIR)
    """The only weather that has it."""
