"""Rings on the floor, under whatever is selected or worth a press."""

import math

from godot import Basis, Color, MultiMeshInstance3D, Transform3D, Vector3, export, exposed, move_toward

from scripts.common.settings import motion
from scripts.rush.fixture import place_of
from scripts.rush.input.aim import Aim
from scripts.rush.input.usher import Usher
from scripts.rush.rules.party import Party
from scripts.rush.rules.spots import Spot, Table

FADE_SECONDS = 0.12
PULSE = 0.035
PULSES_A_SECOND = 1.1


@exposed
class Glows(MultiMeshInstance3D):
    usher = export(Usher)
    """Knows what is worth a press."""
    wanted_colour = export(Color, default=Color(1.0, 0.68, 0.05))
    """A spot with a job, a party with somewhere to go, or a table that fits the party in hand."""
    selection_colour = export(Color, default=Color(0.6, 0.33, 0.95))
    """Whatever is selected, or under the mouse."""
    table_width = export(float, default=3.1, range=(1.0, 5.0, 0.05))
    """Of a table's ring, in metres."""
    small_width = export(float, default=2.1, range=(0.5, 5.0, 0.05))
    """Of a party's."""
    fixture_width = export(float, default=1.3, range=(0.5, 5.0, 0.05))
    """Of a fixture's. A wider one runs under the walls, and into its neighbour's."""

    def __init__(self) -> None:
        super().__init__()
        self.lit: dict[Spot | Party, Color] = {}
        self._strengths: dict[Spot | Party, float] = {}
        self._seconds = 0.0

    def _ready(self) -> None:
        self.clear()

    def light(self, aim: Aim, selected: Spot | Party | None, seconds: float) -> None:
        self._seconds += seconds
        before = self.lit
        self.lit = {}
        strengths: dict[Spot | Party, float] = {}
        for target in aim.targets():
            if target is selected:
                self.lit[target] = self.selection_colour
            elif self.usher.is_wanted(target):
                self.lit[target] = self.wanted_colour
            if target in self.lit:
                strength = self._strengths[target] if target in before else 0.0
                strengths[target] = move_toward(strength, 1.0, seconds / FADE_SECONDS)
        self._strengths = strengths
        count = min(len(self.lit), self.multimesh.instance_count)
        for index, target in enumerate(list(self.lit)[:count]):
            self._place(index, target, aim)
        self.multimesh.visible_instance_count = count

    def clear(self) -> None:
        """Leaves one ring of no size, so that the shader is compiled while the shop loads."""
        self.lit = {}
        self.multimesh.set_instance_transform(0, Transform3D(Basis.from_scale(Vector3.ZERO), Vector3.ZERO))
        self.multimesh.visible_instance_count = 1

    def _place(self, index: int, target: Spot | Party, aim: Aim) -> None:
        place = aim.place_of(target)
        width = self.table_width if isinstance(target, Table) else self.small_width
        # A fixture may stand in a wall, so its ring lies where the waitress works at it.
        if isinstance(target, Spot) and not isinstance(target, Table):
            place, width = place_of(target.stands[0]), self.fixture_width
        if not motion.is_reduced():
            width *= 1.0 + PULSE * math.sin(self._seconds * PULSES_A_SECOND * math.tau)
        self.multimesh.set_instance_transform(
            index, Transform3D(Basis.from_scale(Vector3.ONE * width), place)
        )
        self.multimesh.set_instance_color(index, Color(self.lit[target], self._strengths[target]))
