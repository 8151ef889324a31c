"""The part of a room that one renovation changes.

Its children are named for what they show. Each may be a model, a scene or a plain node that holds props:

    Ruined              until it is fixed
    Style1 .. Style3    as many as the renovation has
    Layout1 .. Layout3  only if it has several layouts. Each holds Marker3Ds, and the style is then one
                        table at the origin, which is drawn at each marker. Ruined is drawn once, as it is

A guest sits at each Marker3D of a style whose name begins with Seat. It lies on the floor under the chair,
with its +Z the way the guest faces, and its child Plate is where the dish stands.
"""

from dataclasses import dataclass

from godot import AABB, Marker3D, Node3D, Transform3D, Vector3, export, exposed

from scripts.common.mistakes import Mistake, missing_markers, missing_parts
from scripts.common.prop import Prop
from scripts.merge.data.project import Project
from scripts.merge.rooms.casting import Placed, models_under, place_in

RUINED = -1


@dataclass(frozen=True)
class Look:
    style: int = RUINED
    """From 0."""
    layout: int = 0


@dataclass(frozen=True)
class Seat:
    place: Transform3D
    plate: Vector3


@exposed(tool=True)
class Piece(Prop):
    """A child of the room. Its places are all in the room's space."""

    renovation = export(Project)
    """One of assets/merge/renovations/."""

    def __init__(self) -> None:
        super().__init__()
        self.look = Look()

    @property
    def is_arranged(self) -> bool:
        return self.look.style != RUINED and self.renovation.layouts > 1

    def find_mistakes(self) -> list[Mistake]:
        if self.renovation is None:
            return [Mistake(self, "It needs a Renovation.")]
        styles = [_name_of(style) for style in range(RUINED, self.renovation.styles)]
        layouts = self._layout_names()
        found = [each for name in styles + layouts for each in missing_parts(self, {name: "Node3D"})]
        for name in layouts:
            found += missing_markers(self, name)
        for seat in self.find_children("Seat*", "Marker3D", True, False):
            found += missing_parts(seat, {"Plate": "Marker3D"})
        for child in self.get_children():
            if str(child.name) not in styles + layouts:
                file = self.renovation.resource_path.split("/")[-1]
                advice = f"Move it into a style, or raise Styles or Layouts in {file}."
                found.append(Mistake(self, f"{child.name} is none of its looks. {advice}"))
        return found

    def nearest_to(self, look: Look) -> Look:
        """A style or a layout that it lacks gives its last."""
        return Look(
            min(look.style, self.renovation.styles - 1), min(look.layout, self.renovation.layouts - 1)
        )

    def wear(self, look: Look) -> None:
        self.look = self.nearest_to(look)
        for style in range(RUINED, self.renovation.styles):
            self._part(_name_of(style)).visible = style == self.look.style and not self.is_arranged

    def models(self) -> list[Placed]:
        return self._models_in(self.look)

    def outline(self) -> AABB:
        """Round all its looks, so that the camera holds still while they are tried."""
        styles, layouts = range(RUINED, self.renovation.styles), range(self.renovation.layouts)
        looks = [Look(style, layout) for style in styles for layout in layouts]
        boxes = [each.place * each.model.get_aabb() for look in looks for each in self._models_in(look)]
        outline = boxes[0] if boxes else AABB(self.position, Vector3.ZERO)
        for box in boxes:
            outline = outline.merge(box)
        return outline

    def table_places(self) -> list[list[Vector3]]:
        """For each layout."""
        layouts = range(self.renovation.layouts)
        return [[spot.origin for spot in self._spots(Look(0, layout))] for layout in layouts]

    def seats(self) -> list[Seat]:
        """One of each table before the second of any, so that a few guests fill the room."""
        seats: list[Seat] = []
        for marker in self._part(_name_of(self.look.style)).find_children("Seat*", "Marker3D", True, False):
            plate = marker.get_node("Plate")
            if isinstance(marker, Node3D) and isinstance(plate, Node3D):
                for spot in self._spots(self.look):
                    seats.append(Seat(spot * place_in(self, marker), (spot * place_in(self, plate)).origin))
        return seats

    def _layout_names(self) -> list[str]:
        count = self.renovation.layouts
        return [f"Layout{index + 1}" for index in range(count)] if count > 1 else []

    def _models_in(self, look: Look) -> list[Placed]:
        worn = self._part(_name_of(look.style))
        return [placed for spot in self._spots(look) for placed in models_under(worn, spot * worn.transform)]

    def _spots(self, look: Look) -> list[Transform3D]:
        if look.style == RUINED or self.renovation.layouts == 1:
            return [self.transform]
        markers = self._part(self._layout_names()[look.layout]).get_children()
        return [self.transform * place_in(self, each) for each in markers if isinstance(each, Marker3D)]

    def _part(self, name: str) -> Node3D:
        part = self.get_node(name)
        assert isinstance(part, Node3D)
        return part


def _name_of(style: int) -> str:
    return "Ruined" if style == RUINED else f"Style{style + 1}"
