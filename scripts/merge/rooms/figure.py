"""One animal in a restaurant: it stands or sits where it is put, and cheers."""

from typing import cast

from godot import (
    Material,
    MeshInstance3D,
    Node3D,
    Transform3D,
    Tween,
    Vector3,
    export,
    exposed,
    onready,
    randf_range,
)

from scripts.common.animal_look import AnimalLook
from scripts.common.settings import motion

SEAT_HEIGHT = 0.35
HAUNCH = 0.11
"""Metres from an animal's soles up to what it sits on."""
DROP = 0.9
SMALLEST = 0.01
TEMPO_SPREAD = 0.15


@exposed
class Figure(Node3D):
    """Its child Look is an animal, which needs the library `guest` if it is to sit.

    Tilt the figure back a little, and the camera sees more of its face.
    """

    coat = export(Material)
    """Cel-shades it, and colours a guest's clothes."""
    cheer_seconds = export(float, default=2.1, range=(0.5, 5.0, 0.1))
    """After a renovation."""
    hop_seconds = export(float, default=0.35, range=(0.1, 1.0, 0.05))
    """As it comes to its place."""

    look = onready(AnimalLook, "Look")

    def __init__(self) -> None:
        super().__init__()
        self.is_seated = False
        self._pose = "idle"
        self._cheer_left = 0.0
        self._hop: Tween | None = None
        # So that a table does not move as one.
        self._tempo = 1.0 + randf_range(-TEMPO_SPREAD, TEMPO_SPREAD)

    def _ready(self) -> None:
        self.look.shadow.hide()
        for mesh in self.look.model.find_children("*", "MeshInstance3D"):
            cast(MeshInstance3D, mesh).material_override = self.coat
        self.leave()

    def _process(self, delta: float) -> None:
        self._cheer_left -= delta
        glad = "guest/rejoice" if self.is_seated else "cheer"
        self.look.pose(glad if self._cheer_left > 0.0 else self._pose, self._tempo)

    def stand(self, place: Transform3D) -> None:
        self._take(place, "idle", False)

    def sit(self, place: Transform3D, pose: str) -> None:
        """`place` is on the floor under the seat."""
        self._take(place.translated(Vector3.UP * (SEAT_HEIGHT - HAUNCH)), pose, True)

    def arrive(self, is_watched: bool, delay: float = 0.0) -> None:
        self.show()
        self.process_mode = Node3D.PROCESS_MODE_INHERIT
        if self._hop is not None:
            self._hop.kill()
        hops = is_watched and not motion.is_reduced()
        self.look.position = Vector3.UP * (DROP if hops else 0.0)
        self.look.scale = Vector3.ONE * (SMALLEST if hops else 1.0)
        if hops:
            self._hop = self.create_tween().set_parallel().set_trans(Tween.TRANS_BACK)
            swell = self._hop.tween_property(self.look, "scale", Vector3.ONE, self.hop_seconds)
            swell.set_ease(Tween.EASE_OUT).set_delay(delay)
            fall = self._hop.tween_property(self.look, "position", Vector3.ZERO, self.hop_seconds)
            fall.set_ease(Tween.EASE_IN).set_delay(delay)

    def leave(self) -> None:
        self.hide()
        self.process_mode = Node3D.PROCESS_MODE_DISABLED
        self._cheer_left = 0.0

    def cheer(self) -> None:
        if self.visible:
            self._cheer_left = self.cheer_seconds

    def _take(self, place: Transform3D, pose: str, is_seated: bool) -> None:
        self.position = place.origin
        self.is_seated = is_seated
        self._pose = pose
        if self.visible:
            self.look.face(place.basis.z)
        else:
            self.look.reset(place.basis.z)
