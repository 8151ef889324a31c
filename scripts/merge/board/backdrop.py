"""What hides the room on the board's side: a blurred kitchen, and the beam along its edge."""

from typing import cast

from godot import (
    Mesh,
    MeshInstance3D,
    Node3D,
    Rect2,
    ShaderMaterial,
    SurfaceTool,
    Texture2D,
    Vector2,
    Vector3,
    exposed,
    onready,
)

BLEED = 0.1
"""Cells beyond its space, so that rounding leaves no gap at the window's edge."""
QUAD = [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)]


@exposed
class Backdrop(Node3D):
    kitchen = onready(MeshInstance3D, "%Kitchen")
    beam = onready(Node3D, "%Beam")

    def __init__(self) -> None:
        super().__init__()
        self._cropped_for = Vector2.ZERO

    def cover(self, area: Rect2, towards_room: Vector2) -> None:
        """In the board's own space."""
        middle, size = area.get_center(), area.grow(BLEED).size
        self.kitchen.position = Vector3(middle.x, middle.y, 0.0)
        self.kitchen.scale = Vector3(size.x, size.y, 1.0)
        # A camera move only slides it, which needs no new mesh.
        if not size.is_equal_approx(self._cropped_for):
            self._cropped_for = size
            self._crop_picture(size)
        edge = middle + towards_room * area.size / 2
        self.beam.position = Vector3(edge.x, edge.y, self.beam.position.z)
        self.beam.rotation = Vector3(0.0, 0.0, Vector2.DOWN.angle_to(towards_room))

    def _crop_picture(self, size: Vector2) -> None:
        """It keeps its proportions and its top."""
        paint = cast(ShaderMaterial, self.kitchen.material_override)
        picture: Texture2D = paint.get_shader_parameter("palette")
        shown = size / picture.get_size()
        shown /= max(shown.x, shown.y)
        quad = SurfaceTool()
        quad.begin(Mesh.PRIMITIVE_TRIANGLES)
        quad.set_normal(Vector3.BACK)
        for x, y in QUAD:
            quad.set_uv(Vector2(0.5 + x * shown.x, (0.5 - y) * shown.y))
            quad.add_vertex(Vector3(x, y, 0.0))
        self.kitchen.mesh = quad.commit()
