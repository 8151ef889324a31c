"""The floor, its light and its camera, and what lies on the tables and the hatch."""

from godot import CPUParticles3D, Node3D, Vector3, exposed, onready

from scripts.common.event import Event
from scripts.common.settings import motion
from scripts.rush.diner_floor import DinerFloor
from scripts.rush.rules.shift import Shift
from scripts.rush.scenery.fitted_camera import FittedCamera
from scripts.rush.setting import Setting
from scripts.rush.table import DinerTable

EFFECT_HEIGHT = 0.9


@exposed
class Room(Node3D):
    camera = onready(FittedCamera, "%Camera")
    sparkles = onready(CPUParticles3D, "%Sparkles")
    bubbles = onready(CPUParticles3D, "%Bubbles")

    _shift: Shift

    def __init__(self) -> None:
        super().__init__()
        self._floor: DinerFloor | None = None
        self._tables: list[DinerTable] = []

    def _process(self, delta: float) -> None:
        for number, table in enumerate(self._tables):
            if table.is_behind(self._shift.tables[number]):
                table.show_table(self._shift.tables[number])

    def lay(self, floor: DinerFloor) -> None:
        if self._floor is not None:
            self.remove_child(self._floor)
            self._floor.queue_free()
        self._floor = floor
        self._tables = []
        self.add_child(floor)
        self.camera.keep_in_view(floor.landmarks())

    def begin(self, setting: Setting) -> None:
        """Forgets the last shift."""
        self._shift = setting.shift
        self._tables = setting.floor.tables()
        setting.floor.light_for(setting.level.weather)

    def hear(self, event: Event) -> None:
        """Stages one event of the rules."""
        floor, shift = self._floor, self._shift
        assert floor is not None
        match event.name:
            case "sent":
                floor.wheel.spin()
            case "cooked":
                floor.hatch.ring()
            case "matched":
                _burst(self.sparkles, self._tables[int(event.details["table"])])
            case "binned":
                _burst(self.bubbles, floor.fixture_of(shift.bin))
            case "poured":
                _burst(self.sparkles, floor.fixture_of(shift.drinks))
            case "seated" | "refreshed" | "paid" | "left" | "cleared":
                for number, table in enumerate(self._tables):
                    table.show_table(shift.tables[number])
        floor.wheel.show_tickets(len(shift.kitchen.wheel))
        floor.hatch.show_meals(len(shift.kitchen.hatch))


def _burst(effect: CPUParticles3D, over: Node3D) -> None:
    if not motion.is_reduced():
        effect.global_position = over.global_position + Vector3.UP * EFFECT_HEIGHT
        effect.restart()
