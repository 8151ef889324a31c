"""The waitress's body: stands where the rules say, and acts out each job as they report it."""

from godot import CPUParticles3D, Node3D, PackedScene, Signal, Vector3, export, exposed, onready, signal

from scripts.common.event import Event
from scripts.common.route import on_floor
from scripts.rush.cast.waitress_look import WaitressLook
from scripts.rush.fixture import place_of
from scripts.rush.rules.spots import Spot
from scripts.rush.rules.waitress import Load, Ware
from scripts.rush.setting import Setting

GESTURES = {
    "ordered": "waitress/scribble",
    "sent": "waitress/send",
    "picked_up": "waitress/serve",
    "poured": "waitress/serve",
    "delivered": "waitress/serve",
    "refreshed": "waitress/serve",
    "cleared": "wipe",
    "binned": "waitress/bin",
}
LINGER_SECONDS = 0.9
"""With nothing to do for this long, she turns to the player."""
SHOES = "shoes"


@exposed
class WaitressBody(Node3D):
    stepped: Signal[()] = signal()

    meal = export(PackedScene)
    """On her tray, from the hatch to a table."""
    dishes = export(PackedScene)
    """On her tray, from a table to the bin."""
    drinks = export(PackedScene)
    """On her tray, from the drinks stand to a table."""

    look = onready(WaitressLook, "%Look")
    trail = onready(CPUParticles3D, "%Trail")

    _setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self._in_paws: list[Load | None] = [None, None]
        self._idle_seconds = 0.0
        self._has_quick_shoes = False

    def begin(self, setting: Setting) -> None:
        self._setting = setting
        self.position = place_of(setting.shift.waitress.walk.place)
        rank = setting.career.ranks.get(SHOES, 0)
        self._has_quick_shoes = rank > 0
        self.look.put_on_shoes(rank)
        self.look.reset(self._audience())
        self.reset_physics_interpolation()

    def follow(self, delta: float) -> None:
        shift = self._setting.shift
        waitress = shift.waitress
        place = place_of(waitress.walk.place)
        is_walking = bool(waitress.walk.ahead) and not shift.is_over
        is_busy = bool(waitress.tasks) and not shift.is_over
        self._idle_seconds = 0.0 if is_busy else self._idle_seconds + delta
        if is_walking:
            self.look.face(place_of(waitress.walk.ahead[0]) - place)
            self.look.walk(self.position.distance_to(place) / delta)
        else:
            self.look.pose("idle")
            if is_busy and waitress.tasks[0].is_begun:
                self._face(waitress.tasks[0].spot)
            elif self._idle_seconds > LINGER_SECONDS:
                self.look.face(self._audience())
        self.position = place
        self.trail.emitting = is_walking and self._has_quick_shoes
        self._fill_paws(waitress.loads)

    def hear(self, event: Event) -> None:
        shift = self._setting.shift
        if event.name in GESTURES:
            self._face(self._spot_of(event))
            self.look.perform(GESTURES[event.name])
        elif event.name == "skipped" and not shift.waitress.tasks:
            self.look.perform("shrug")
        elif event.name == "ended":
            self.look.face(self._audience())
            self.look.perform("cheer" if shift.is_won else "shrug")

    def _spot_of(self, event: Event) -> Spot:
        shift = self._setting.shift
        fixtures = {
            "sent": shift.wheel,
            "picked_up": shift.hatch,
            "poured": shift.drinks,
            "binned": shift.bin,
        }
        return fixtures[event.name] if event.name in fixtures else shift.tables[event.number("table")]

    def _face(self, spot: Spot) -> None:
        place = place_of(self._setting.shift.waitress.walk.place)
        self.look.face(on_floor(self._setting.floor.fixture_of(spot).global_position - place))

    def _fill_paws(self, loads: list[Load]) -> None:
        """A thing stays in the paw that took it up."""
        for paw, held in enumerate(self._in_paws):
            if held is not None and not any(load is held for load in loads):
                self._in_paws[paw] = None
                self.look.carry_in(paw, None)
        for load in loads:
            if not any(held is load for held in self._in_paws):
                paw = 0 if self._in_paws[0] is None else 1
                self._in_paws[paw] = load
                things = {Ware.MEAL: self.meal, Ware.DISHES: self.dishes, Ware.DRINKS: self.drinks}
                self.look.carry_in(paw, things[load.ware])

    def _audience(self) -> Vector3:
        camera = self.get_viewport().get_camera_3d()
        return Vector3.BACK if camera is None else on_floor(camera.global_basis.z)

    def _on_look_stepped(self) -> None:
        self.stepped.emit()
