"""A floor's light, which follows the weather."""

from godot import DirectionalLight3D, Node3D, WorldEnvironment, export, exposed, onready

from scripts.rush.level import Weather
from scripts.rush.scenery.mood import Mood


@exposed
class Daylight(Node3D):
    moods = export(list[Mood])
    """One for each weather. The first stands in for any that is missing."""

    world = onready(WorldEnvironment, "Environment")
    sun = onready(DirectionalLight3D, "Sun")

    def turn_to(self, weather: Weather) -> Mood:
        mood = next((mood for mood in self.moods if mood.weather is weather), self.moods[0])
        self.world.environment.ambient_light_color = mood.ambient
        self.sun.light_color = mood.sunlight
        return mood
