"""A layer of flat pictures on the board, all from one sheet."""

from enum import IntEnum

from godot import Basis, Color, QuadMesh, Transform3D, Vector2, Vector3, exposed

from scripts.merge.board.copies import Copies

SHEET_COLUMNS = 4


class Sticker(IntEnum):
    """In the order of the sheet."""

    SHADOW = 0
    GENERATOR_MAT = 1
    WANTED_MAT = 2
    RARE_RAYS = 3
    DUSTY_MAT = 4
    THIN_DUST = 5
    THICK_DUST = 6
    OTHER_THICK_DUST = 7
    LANDING = 8
    MERGING = 9
    CURSOR = 10
    GLINT = 11
    TICK = 12
    CROWN = 13
    STAR = 14
    PLUS = 15
    RING = 16


@exposed
class Stickers(Copies):
    def _ready(self) -> None:
        self.use(QuadMesh())

    def stick(self, sticker: Sticker, place: Vector2, size: float = 1.0, opacity: float = 1.0) -> None:
        """A later one covers an earlier one."""
        pose = Transform3D(Basis.from_scale(Vector3(size, size, 1.0)), Vector3(place.x, place.y, 0.0))
        self.add(pose, Color(sticker.value % SHEET_COLUMNS, sticker.value // SHEET_COLUMNS, 0.0, opacity))
