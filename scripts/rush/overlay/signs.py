"""Keeps hearts over each party, and placards over the tables, the fixtures and the waitress."""

from typing import cast

from godot import Camera3D, Control, PackedScene, Vector2, Vector3, export, exposed, onready

from scripts.rush.overlay import pictures
from scripts.rush.overlay.hearts import Hearts
from scripts.rush.overlay.lens import point_over, zoom_of
from scripts.rush.overlay.placard import Placard
from scripts.rush.rules.party import Party
from scripts.rush.rules.waitress import Ware
from scripts.rush.setting import Setting
from scripts.rush.troupe import Troupe

# Heights in metres.
TABLE_TOP = 0.62
OVER_DISHES = 1.15
OVER_STANDING = 1.85
OVER_SEATED = 2.4
OVER_WHEEL = 1.6
OVER_HATCH = 1.4
OVER_BIN = 1.2
OVER_COOK = 2.45
OVER_WAITRESS = 2.2
WAITRESS_FACE = 0.95

QUEUE_ASIDE = 0.3
"""Metres away from the door's side, which keeps a queue's hearts off the party behind."""
HEARTS_REACH = Vector2(72.0, 16.0)
"""From the middle of the widest row. The door and the farthest table are near the window's edge."""


@exposed
class Signs(Control):
    hearts_scene = export(PackedScene)
    """One is made for each party."""
    placard_scene = export(PackedScene)
    """One is made for each table."""

    tables = onready(Control, "%Tables")
    parties = onready(Control, "%Parties")
    wheel = onready(Placard, "%AtWheel")
    stove = onready(Placard, "%AtStove")
    hatch = onready(Placard, "%AtHatch")
    bin = onready(Placard, "%AtBin")
    paws = onready(Placard, "%InPaws")

    _setting: Setting
    _troupe: Troupe
    _camera: Camera3D

    def __init__(self) -> None:
        super().__init__()
        self._hearts: dict[Party, Hearts] = {}
        self._placards: list[Placard] = []
        self._table_places: list[Vector3] = []
        self._zoom = 1.0
        self._aside = Vector3.ZERO

    def begin(self, setting: Setting, troupe: Troupe, camera: Camera3D) -> None:
        self._setting, self._troupe, self._camera = setting, troupe, camera
        for old in self.tables.get_children() + self.parties.get_children():
            old.free()
        self._hearts = {}
        is_door_on_left = camera.global_basis.x.dot(setting.floor.door.global_position) < 0.0
        self._aside = camera.global_basis.x * (QUEUE_ASIDE if is_door_on_left else -QUEUE_ASIDE)
        self._table_places = [table.global_position for table in setting.floor.tables()]
        self._placards = [cast(Placard, self.placard_scene.instantiate()) for _ in self._table_places]
        for placard in self._placards:
            self.tables.add_child(placard, True)

    def follow(self, party_in_hand: Party | None) -> None:
        """Once a frame, after the troupe has moved."""
        self._zoom = zoom_of(self._camera)
        self._follow_tables()
        self._follow_parties(party_in_hand)
        self._follow_meals()

    def _follow_tables(self) -> None:
        shift = self._setting.shift
        for table in shift.tables:
            placard, need = self._placards[table.number], pictures.need_of(table)
            placard.show_picture(need, 0.0 if pictures.is_in_kitchen(table, shift) else 1.0)
            # Once the meal has come, the number would only hide it.
            placard.show_tables([table.number] if table.party is not None and need else [])
            self._stand(placard, self._table_places[table.number], OVER_DISHES if table.loads else TABLE_TOP)

    def _follow_parties(self, party_in_hand: Party | None) -> None:
        shift = self._setting.shift
        for gone in [party for party in self._hearts if party not in shift.parties]:
            self._hearts.pop(gone).free()
        face = point_over(self._camera, self._waitress_place(), WAITRESS_FACE)
        for party in shift.parties:
            if party not in self._hearts:
                self._hearts[party] = cast(Hearts, self.hearts_scene.instantiate())
                self.parties.add_child(self._hearts[party], True)
            hearts = self._hearts[party]
            point = self._point_for(party, party is party_in_hand)
            hearts.position = point.max(HEARTS_REACH * self._zoom)
            hearts.scale = Vector2.ONE * self._zoom
            hearts.show_party(party, pictures.mood_of(party, shift), shift.time)
            hearts.make_way_for(face)

    def _point_for(self, party: Party, is_in_hand: bool) -> Vector2:
        place = self._troupe.place_of(party)
        if party.table >= 0 or is_in_hand:
            return point_over(self._camera, place, OVER_SEATED)
        return point_over(self._camera, place + self._aside, OVER_STANDING)

    def _follow_meals(self) -> None:
        shift, floor = self._setting.shift, self._setting.floor
        kitchen, waitress = shift.kitchen, shift.waitress
        self.wheel.show_picture("ticket" if kitchen.wheel else "")
        self.wheel.show_tables(_tables_of(kitchen.wheel))
        self._stand(self.wheel, floor.wheel.global_position, OVER_WHEEL)
        self.stove.show_picture("pan" if kitchen.stove else "", kitchen.progress)
        self.stove.show_tables(_tables_of(kitchen.stove))
        self._stand(self.stove, floor.cook_spot.global_position, OVER_COOK)
        self.hatch.show_picture("meal" if kitchen.hatch else "")
        self.hatch.show_tables(_tables_of(kitchen.hatch))
        self._stand(self.hatch, floor.hatch.place_of_meal(1).slide(Vector3.UP), OVER_HATCH)
        self.bin.show_picture("dishes" if waitress.holds(Ware.DISHES) else "")
        self._stand(self.bin, floor.fixture_of(shift.bin).global_position, OVER_BIN)
        self.paws.show_tables(_tables_of([load.party for load in waitress.loads if load.party is not None]))
        self._stand(self.paws, self._waitress_place(), OVER_WAITRESS)

    def _waitress_place(self) -> Vector3:
        return self._troupe.waitress.get_global_transform_interpolated().origin

    def _stand(self, placard: Placard, place: Vector3, height: float) -> None:
        placard.stand_at(point_over(self._camera, place, height), self._zoom)


def _tables_of(parties: list[Party]) -> list[int]:
    return [party.table for party in parties]
