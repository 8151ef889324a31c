"""Plays the cafe as a player would: it follows the status line, clicks what it can see, and presses E."""

from godot import Node, Vector2, Vector3, export, exposed

from scripts.cafe.controls import Controls
from scripts.cafe.hud import Hud
from scripts.cafe.rules.advice import advise
from scripts.cafe.rules.shift import Shift
from scripts.cafe.station import Station
from scripts.common.input import hands
from scripts.common.route import Route

TABLE_TOP = 0.6
STEPS = [3.0, 1.5, 0.75]
"""Metres ahead to try clicking on the floor, when the station itself is out of sight."""
TRIES_BEFORE_TURNING = 4
TURNING_DRAG = Vector2(60.0, 0.0)


@exposed
class Bot(Node):
    controls = export(Controls)
    """Only looked at, to learn where things are. All the bot does goes through input events."""
    hud = export(Hud)
    """The panels that it must not click on."""
    reaction_time = export(float, default=0.6, range=(0.1, 5.0, 0.1))
    """Seconds that it takes over each move."""

    def __init__(self) -> None:
        super().__init__()
        self._shift: Shift | None = None
        self._seconds_idle = 0.0
        self._blind_tries = 0

    def _physics_process(self, delta: float) -> None:
        shift = self._shift
        if shift is None or self.controls.player.is_on_route:
            return
        advice = advise(shift)
        self._seconds_idle = 0.0 if advice is None else self._seconds_idle + delta
        if advice is None or self._seconds_idle < self.reaction_time:
            return
        self._seconds_idle = 0.0
        room = self.controls.room
        station: Station = room.bar if advice.is_at_bar else room.tables[advice.seat]
        if station.highlight.visible:
            hands.press_key_for("interact")
        elif self._head_for(station):
            self._blind_tries = 0
        else:
            self._blind_tries += 1
            if self._blind_tries >= TRIES_BEFORE_TURNING:
                self._turn_camera()

    def play(self, shift: Shift) -> None:
        self._shift = shift
        self._seconds_idle = 0.0

    def _head_for(self, station: Station) -> bool:
        """False if neither it nor the way there can be seen."""
        if self._click(station.global_position + Vector3.UP * TABLE_TOP, station):
            return True
        here = self.controls.player.global_position
        path = self.controls.room.path_to(here, station)
        return any(self._click(Route(path).step(here, metres), None) for metres in STEPS)

    def _turn_camera(self) -> None:
        viewport = self.get_viewport()
        middle = viewport.get_visible_rect().get_center()
        hands.press(viewport, middle)
        for step in (1.0, 2.0):
            hands.move(viewport, middle + TURNING_DRAG * step)
        hands.release(viewport, middle + TURNING_DRAG * 2.0)

    def _click(self, spot: Vector3, expected: Station | None) -> bool:
        """Clicks the spot, unless it is off the screen or something else is in front of it."""
        camera = self.controls.camera
        point = camera.unproject_position(spot)
        in_view = not camera.is_position_behind(spot) and self.get_viewport().get_visible_rect().has_point(
            point
        )
        if not in_view or self.hud.covers(point) or self.controls.station_under(point) is not expected:
            return False
        hands.click(self.get_viewport(), point)
        return True
