"""Glowing outlines, made by swelling the items' portraits: two triangles each, whatever the model."""

from typing import cast

from godot import (
    AtlasTexture,
    CanvasTexture,
    Color,
    QuadMesh,
    ShaderMaterial,
    Transform3D,
    Vector2,
    exposed,
)

from scripts.merge.board.copies import Copies

MARGIN = 1.5
"""The quad's size over the portrait's, which leaves room for the glow."""


@exposed
class Glows(Copies):
    def _ready(self) -> None:
        quad = QuadMesh()
        quad.size = Vector2.ONE * MARGIN
        self.use(quad)
        # An unseen one, so that a rehearsal of this scene has something to draw.
        self.add(Transform3D.IDENTITY, Color(0.0, 0.0, 0.0, 0.0))
        self.finish()

    def outline(self, portrait: AtlasTexture, pose: Transform3D, strength: float) -> None:
        """The pose takes a unit square to where the portrait would cover its model."""
        sheet = cast(CanvasTexture, portrait.atlas).diffuse_texture
        if self.count == 0:
            cast(ShaderMaterial, self.material_override).set_shader_parameter("portraits", sheet)
        seat = portrait.region.position / portrait.region.size
        self.add(pose, Color(seat.x, seat.y, sheet.get_width() / portrait.region.size.x, strength))
