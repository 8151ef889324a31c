"""One restaurant, as an artist builds it. Its scene is named after its chapter's file.

    Host            a Marker3D where the young cat stands, facing its +Z
    Onlookers       Marker3Ds where guests stand while there is no seat for them
    Callers         two Marker3Ds where the people of the story stand during a talk
    a Piece         for each renovation: see piece.py
    anything else   scenery that never changes

In play, all the models that show are drawn as one mesh, so a prop costs no draw call. Do not mirror one.
Put what is animated in the node group `moving`. Guests leave about 13,000 triangles for the rest.
"""

from godot import (
    AABB,
    Marker3D,
    MeshInstance3D,
    Node3D,
    PackedScene,
    ResourceLoader,
    Transform3D,
    Vector3,
    export,
    exposed,
)

from scripts.common.mistakes import Mistake, missing_markers, missing_parts
from scripts.common.prop import Prop
from scripts.merge.data.restaurant import Restaurant
from scripts.merge.rooms.casting import Placed, cast_as_one, models_under, place_in
from scripts.merge.rooms.piece import Look, Piece, Seat

CHAPTERS = "res://assets/merge/chapters"
USUAL_BOUNDS = AABB(Vector3(-5.0, 0.0, -3.5), Vector3(10.0, 3.0, 7.0))


@exposed(tool=True)
class Room(Prop):
    shown_style = export(int, default=1, range=(0, 3, 1))
    """What the editor shows: 0 for the ruin."""
    shown_layout = export(int, default=1, range=(1, 3, 1))
    """What the editor shows."""
    bounds = export(AABB, default=USUAL_BOUNDS)
    """What the camera keeps in view."""
    most_guests = export(int, default=6, range=(0, 6, 1))
    """When all is restored. Each takes about 1,100 triangles."""
    dishes = export(list[PackedScene])
    """Small models that stand before the guests, in turn, once the menu is done."""

    def __init__(self) -> None:
        super().__init__()
        self._tables = MeshInstance3D()
        self.add_child(self._tables, False, Node3D.INTERNAL_MODE_BACK)

    def find_mistakes(self) -> list[Mistake]:
        found = missing_parts(self, {"Host": "Marker3D", "Onlookers": "Node3D", "Callers": "Node3D"})
        found += missing_markers(self, "Onlookers") + missing_markers(self, "Callers")
        path = f"{CHAPTERS}/{self.scene_file_path.split('/')[-1].removesuffix('.tscn')}.tres"
        chapter = ResourceLoader.load(path) if ResourceLoader.exists(path) else None
        if not isinstance(chapter, Restaurant):
            return [*found, Mistake(self, f"Its file needs the name of a chapter in {CHAPTERS}.")]
        for renovation in chapter.renovations:
            if self.piece_for(renovation.id) is None:
                found.append(Mistake(self, f"It needs a piece whose Renovation is {renovation.id}."))
        ids = [renovation.id for renovation in chapter.renovations]
        for piece in [each for each in self.pieces() if each.renovation is not None]:
            if piece.renovation.id not in ids:
                found.append(Mistake(piece, f"Add its Renovation to the Renovations of {path}."))
            elif piece is not self.piece_for(piece.renovation.id):
                found.append(Mistake(piece, "Another piece has the same Renovation."))
        return found

    def preview(self) -> None:
        """The copies of a table belong to no scene, and so are not saved."""
        tables: list[Placed] = []
        for piece in self.pieces():
            if not piece.find_mistakes():
                piece.wear(Look(self.shown_style - 1, self.shown_layout - 1))
                if piece.is_arranged:
                    tables += piece.models()
        self._tables.mesh = cast_as_one(tables)

    def pieces(self) -> list[Piece]:
        return [child for child in self.get_children() if isinstance(child, Piece)]

    def piece_for(self, renovation: str) -> Piece | None:
        pieces = [each for each in self.pieces() if each.renovation is not None]
        return next((each for each in pieces if each.renovation.id == renovation), None)

    def models(self, left_out: Piece | None = None) -> list[Placed]:
        found: list[Placed] = []
        for child in self.get_children():
            if isinstance(child, Piece):
                if child is not left_out:
                    found += child.models()
            elif isinstance(child, Node3D) and child.visible:
                found += models_under(child, child.transform)
        return found

    def seats(self) -> list[Seat]:
        return [seat for piece in self.pieces() for seat in piece.seats()]

    def host_place(self) -> Transform3D:
        host = self.get_node("Host")
        assert isinstance(host, Node3D)
        return host.transform

    def standing_places(self) -> list[Transform3D]:
        return self._places_under("Onlookers")

    def callers_places(self) -> list[Transform3D]:
        return self._places_under("Callers")

    def _places_under(self, holder: str) -> list[Transform3D]:
        markers = self.get_node(holder).get_children()
        return [place_in(self, each) for each in markers if isinstance(each, Marker3D)]
