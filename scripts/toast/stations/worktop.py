"""What all five stations have in common."""

from dataclasses import dataclass

from godot import Marker3D, Node, Node3D, Vector2, Vector3, export, exposed, onready

from scripts.common.event import Event
from scripts.common.mistakes import Mistake, missing_parts
from scripts.common.prop import Prop
from scripts.toast.rules.day import Day
from scripts.toast.rules.dishes import Fries, Piece, Sandwich


@dataclass
class Placing:
    thing: Piece | Sandwich | Fries
    holder: Node3D
    """Gives the thing its place and its size."""
    is_on_grill: bool = False


@exposed(tool=True)
class Worktop(Prop):
    frame = export(Vector2, default=Vector2(7.0, 3.3))
    """The width and height, in metres as the camera sees them, that stay clear of the HUD round Focus."""
    has_tray = export(bool, default=True)
    """Whether the tray covers the bottom of the screen here."""

    focus = onready(Marker3D, "%Focus")

    def find_mistakes(self) -> list[Mistake]:
        return missing_parts(self, {"%Focus": "Marker3D"})

    def frame_now(self) -> Vector2:
        return self.frame

    def begin(self, day: Day) -> None:
        """Forgets the last day."""

    def follow(self, day: Day) -> None:
        """Called on each physics tick."""

    def hear(self, event: Event) -> None:
        """Stages one event of the rules."""

    def placings(self, day: Day) -> list[Placing]:
        """Where each thing at this station belongs."""
        return []

    def _too_few(self, path: str, kind: str, least: int) -> list[Mistake]:
        holder = self.get_node_or_null(path)
        if holder is not None and sum(int(child.is_class(kind)) for child in holder.get_children()) >= least:
            return []
        text = (
            f'It needs {least} {kind} nodes under {path.removeprefix("%")}, marked "Access as Unique Name".'
        )
        return [Mistake(self, text)]


def places_under(holder: Node) -> list[Node3D]:
    return [child for child in holder.get_children() if isinstance(child, Node3D)]


def show_centred(row: Node3D, count: int) -> None:
    """Shows that many of a row's children, and shifts the row so that they are in the middle."""
    units = places_under(row)
    for index, unit in enumerate(units):
        unit.visible = index < count
    middle = (units[0].position.x + units[count - 1].position.x) / 2.0
    row.position = Vector3(-middle, row.position.y, row.position.z)
    row.reset_physics_interpolation()
