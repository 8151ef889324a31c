"""Draws the room, and turns one of its pieces from one look into another."""

from godot import (
    AABB,
    ArrayMesh,
    CPUParticles3D,
    Material,
    MeshInstance3D,
    Node3D,
    ShaderMaterial,
    Signal,
    Tween,
    Vector2,
    Vector3,
    export,
    exposed,
    onready,
    signal,
)

from scripts.common.settings import motion
from scripts.merge.rooms.casting import Placed, cast_as_one
from scripts.merge.rooms.piece import Look, Piece
from scripts.merge.rooms.room import Room

SLANT = 0.7071
"""How much of a height, or of a depth, the camera sees."""
STILL_SECONDS = 0.4
"""With reduced motion, the time to take in what has changed."""
SPRING_SECONDS = 0.45


@exposed
class Makeover(Node3D):
    """The piece that changed last is cast apart from the rest, so that trying its styles costs little."""

    fixed: Signal[()] = signal()

    fix_seconds = export(float, default=1.0, range=(0.2, 3.0, 0.05))
    """For the ring of light to cross a piece."""
    fix_stretch = export(float, default=0.14, range=(0.0, 0.4, 0.01))
    """How much taller a piece rises while it is fixed."""
    change_squash = export(float, default=0.08, range=(0.0, 0.4, 0.01))
    """How much shorter another style or layout starts."""
    plain = export(Material)
    """What the ring of light works on. Other materials change once it has passed."""
    leaving = export(ShaderMaterial)
    """Shows only what is outside the ring."""
    arriving = export(ShaderMaterial)
    """Shows only what is inside it."""

    rest = onready(MeshInstance3D, "%Rest")
    before = onready(MeshInstance3D, "%Before")
    after = onready(MeshInstance3D, "%After")
    sparkles = onready(CPUParticles3D, "%Sparkles")
    dust = onready(CPUParticles3D, "%Dust")

    _room: Room

    def __init__(self) -> None:
        super().__init__()
        self.is_fixing = False
        self._piece: Piece | None = None
        self._tween: Tween | None = None
        self._clock: Tween | None = None
        self._restored = ArrayMesh()

    def take_over(self, room: Room) -> None:
        self._room = room
        self._piece = None
        self.rest.mesh = _cast(room.models())
        self.after.mesh = None

    def change(self, piece: Piece, look: Look) -> None:
        self._single_out(piece)
        piece.wear(look)
        self.after.mesh = _cast(piece.models())
        if not motion.is_reduced():
            self.after.scale = Vector3(1.0, 1.0 - self.change_squash, 1.0)
            self._spring_back(self._new_tween())

    def fix(self, piece: Piece, look: Look) -> None:
        """It starts from the ruin, whatever was being tried on."""
        self._single_out(piece)
        piece.wear(Look())
        ruin = _cast(piece.models())
        piece.wear(look)
        self._restored = _cast(piece.models())
        self.after.mesh = self._restored
        self.is_fixing = True
        if not motion.is_reduced():
            piece.hide()
            self._sweep(ruin, self._new_tween())
        # Ending on a tick keeps a bot's round the same at any frame rate.
        self._clock = self.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
        self._clock.tween_interval(
            STILL_SECONDS if motion.is_reduced() else self.fix_seconds + SPRING_SECONDS
        )
        self._clock.tween_callback(self.finish)

    def finish(self) -> None:
        """Whatever is under way comes to its end at once."""
        was_fixing = self.is_fixing
        self.abandon()
        if was_fixing:
            self.fixed.emit()

    def abandon(self) -> None:
        for tween in [self._tween, self._clock]:
            if tween is not None:
                tween.kill()
        if self.is_fixing:
            self._clear_ring()
        self.is_fixing = False
        self.after.scale = Vector3.ONE

    def _single_out(self, piece: Piece) -> None:
        self.finish()
        if piece is not self._piece:
            self._piece = piece
            self.rest.mesh = _cast(self._room.models(piece))

    def _new_tween(self) -> Tween:
        self._tween = self.create_tween()
        return self._tween

    def _sweep(self, ruin: ArrayMesh, tween: Tween) -> None:
        box = ruin.get_aabb().merge(self._restored.get_aabb())
        centre = box.get_center()
        reach = max(_seen(box.get_endpoint(corner) - centre).length() for corner in range(8))
        self.before.mesh = self._repainted(ruin, self.leaving, True)
        self.after.mesh = self._repainted(self._restored, self.arriving, False)
        for material in (self.leaving, self.arriving):
            material.set_shader_parameter("centre", _seen(centre))
        self._widen_ring(0.0)
        self._scatter(box)
        tween.tween_method(self._widen_ring, 0.0, reach, self.fix_seconds).set_trans(Tween.TRANS_SINE)
        tallest = Vector3(1.0, 1.0 + self.fix_stretch / max(1.0, box.end.y / 1.5), 1.0)
        tween.parallel().tween_property(self.after, "scale", tallest, self.fix_seconds)
        tween.tween_callback(self._clear_ring)
        self._spring_back(tween)

    def _spring_back(self, tween: Tween) -> None:
        spring = tween.tween_property(self.after, "scale", Vector3.ONE, SPRING_SECONDS)
        spring.set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)

    def _repainted(self, mesh: ArrayMesh, material: Material, keeps_others: bool) -> ArrayMesh:
        copy = ArrayMesh()
        for index in range(mesh.get_surface_count()):
            own = mesh.surface_get_material(index)
            if own is self.plain or keeps_others:
                copy.add_surface_from_arrays(ArrayMesh.PRIMITIVE_TRIANGLES, mesh.surface_get_arrays(index))
                copy.surface_set_material(
                    copy.get_surface_count() - 1, material if own is self.plain else own
                )
        return copy

    def _scatter(self, box: AABB) -> None:
        for particles in (self.sparkles, self.dust):
            particles.position = box.get_center()
            particles.emission_box_extents = box.size * 0.45
            particles.restart()

    def _widen_ring(self, radius: float) -> None:
        for material in (self.leaving, self.arriving):
            material.set_shader_parameter("radius", radius)

    def _clear_ring(self) -> None:
        self.before.mesh = None
        self.after.mesh = self._restored
        if self._piece is not None:
            self._piece.show()


def _cast(models: list[Placed]) -> ArrayMesh:
    """They stop drawing themselves."""
    for each in models:
        each.model.layers = 0
    return cast_as_one(models)


def _seen(place: Vector3) -> Vector2:
    return Vector2(place.x, (place.y - place.z) * SLANT)
