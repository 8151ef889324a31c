"""One level, as a designer edits it."""

from enum import StrEnum

from godot import PackedScene, Resource, Texture2D, export, exposed

from scripts.rush.guest_kind import GuestKind
from scripts.rush.rules.terms import stars_for


class Weather(StrEnum):
    FAIR = "fair"
    RAIN = "rain"
    GLARE = "glare"
    FESTIVAL = "festival"


@exposed(tool=True)
class Level(Resource):
    id = export(str, default="")
    """Names what is new in it. Its rows are RUSH_LEVEL_<ID> and that with _DETAIL."""
    icon = export(Texture2D)
    """A picture of what is new in it."""
    floor = export(PackedScene)
    """One of scenes/rush/floors/."""
    length = export(float, default=120.0, range=(60.0, 600.0, 5.0))
    """Seconds in the shift. In an endless one, the time of the first round of waves."""
    goal = export(int, default=10000, range=(1000, 2000000, 1000))
    """Won to take, to pass."""
    expert_goal = export(int, default=20000, range=(1000, 2000000, 1000))
    """Won to take for three stars."""
    waves = export(list[int])
    """How many parties come together, wave by wave."""
    kinds = export(list[GuestKind])
    """Dealt out to the parties in turn, then shuffled."""
    sizes = export(list[int])
    """Guests in a party. Dealt out in turn, then shuffled."""
    colours = export(int, default=3, range=(1, 3, 1))
    """How many of red, blue and yellow are worn."""
    weather = export(Weather, default=Weather.FAIR)
    """Glare tries the patience of those by a window. The others only change the room's looks."""
    queue_patience = export(float, default=1.0, range=(0.3, 2.0, 0.05))
    """Multiplies everyone's patience in the queue."""
    is_lesson = export(bool, default=False)
    """The coach speaks, and the clock stands still until the first party has been seen through."""
    is_endless = export(bool, default=False)
    """The waves repeat until three parties have left angry."""

    def stars_for(self, cash: int) -> int:
        return stars_for(cash, self.goal, self.expert_goal)
