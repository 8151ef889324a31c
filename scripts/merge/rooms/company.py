"""The young cat, and the guests who come back as the room recovers."""

from typing import cast

from godot import (
    Basis,
    MeshInstance3D,
    Node3D,
    PackedScene,
    Transform3D,
    Vector3,
    export,
    exposed,
    onready,
)

from scripts.merge.rooms.casting import Placed, cast_as_one, models_under
from scripts.merge.rooms.figure import Figure
from scripts.merge.rooms.room import Room

ARRIVAL_GAP = 0.09
"""Seconds between one guest's hop and the next's."""


@exposed
class Company(Node3D):
    shadow = export(PackedScene)
    """Lies under whoever stands."""
    waiting_poses = export(list[str])
    """Of seated guests, in turn, until there is a menu."""
    eating_poses = export(list[str])
    """And once there is."""

    host = onready(Figure, "%Host")
    guests = onready(Node3D, "%Guests")
    trimmings = onready(MeshInstance3D, "%Trimmings")
    pantry = onready(Node3D, "%Pantry")

    _room: Room

    def __init__(self) -> None:
        super().__init__()
        self._models: dict[PackedScene, Node3D] = {}

    def move_into(self, room: Room) -> None:
        self._room = room
        self.host.stand(room.host_place())
        self.host.arrive(False)

    def gather(self, recovered: float, has_menu: bool, is_watched: bool) -> None:
        """`recovered` runs from 0 to 1. Guests take the seats first, and the rest look on."""
        seats, spots = self._room.seats(), self._room.standing_places()
        count = min(int(recovered * self._room.most_guests), len(seats) + len(spots))
        dishes = self._room.dishes if has_menu else []
        poses = self.eating_poses if has_menu else self.waiting_poses
        trimmings = self._placed(self.shadow, self.host.position)
        for index, guest in enumerate(self._guests()):
            if index >= count:
                guest.leave()
                continue
            old_place = guest.position if guest.visible else Vector3.INF
            if index < len(seats):
                guest.sit(seats[index].place, poses[index % len(poses)])
                if dishes:
                    trimmings += self._placed(dishes[index % len(dishes)], seats[index].plate)
            else:
                guest.stand(spots[index - len(seats)])
                trimmings += self._placed(self.shadow, guest.position)
            if guest.position != old_place:
                guest.arrive(is_watched, index * ARRIVAL_GAP)
        self.trimmings.mesh = cast_as_one(trimmings)

    def cheer(self) -> None:
        for figure in [self.host, *self._guests()]:
            figure.cheer()

    def _guests(self) -> list[Figure]:
        return [child for child in self.guests.get_children() if isinstance(child, Figure)]

    def _placed(self, scene: PackedScene, place: Vector3) -> list[Placed]:
        if scene not in self._models:
            self._models[scene] = cast(Node3D, scene.instantiate())
            self.pantry.add_child(self._models[scene])
        model = self._models[scene]
        return models_under(model, Transform3D(Basis.IDENTITY, place) * model.transform)
