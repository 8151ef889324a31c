"""Draws effects once, too small to see, while a shop loads: the first real one then compiles no shader."""

from typing import cast

from godot import (
    Color,
    CPUParticles3D,
    DisplayServer,
    Node2D,
    Node3D,
    PackedScene,
    RenderingServer,
    Vector2,
    Vector3,
    export,
    exposed,
)

SPECK = 0.001
FRAMES = 2
FAINT = Color(1.0, 1.0, 1.0, 0.02)


@exposed
class Rehearsal(Node3D):
    """Put it where the camera looks. Shaders differ with the lights in range, so use one for each case."""

    effects = export(list[PackedScene])
    """Whatever first appears in mid-play. Holding them here also keeps their shaders alive."""

    def __init__(self) -> None:
        super().__init__()
        self._frames_left = FRAMES

    def _ready(self) -> None:
        if DisplayServer.get_name() == "headless":
            return
        # What a shop draws off screen as it moves in does not count.
        self.call_deferred("_count_frames")
        for scene in self.effects:
            effect = cast(Node3D, scene.instantiate())
            effect.scale = Vector3.ONE * SPECK
            if isinstance(effect, CPUParticles3D):
                effect.local_coords = True
                effect.emitting = True
            self.add_child(effect)
        sheet = Node2D()
        sheet.draw.connect(lambda: _doodle_on(sheet))
        self.add_child(sheet)

    def _count_frames(self) -> None:
        RenderingServer.frame_post_draw.connect(self._on_frame_drawn)

    def _on_frame_drawn(self) -> None:
        self._frames_left -= 1
        if self._frames_left == 0:
            RenderingServer.frame_post_draw.disconnect(self._on_frame_drawn)
            for effect in self.get_children():
                effect.queue_free()


def _doodle_on(sheet: Node2D) -> None:
    """The canvas has a shader for lines and one for polygons, which a card may be the first to need."""
    sheet.draw_line(Vector2.ONE, Vector2(2.0, 1.0), FAINT)
    sheet.draw_colored_polygon([Vector2.ONE, Vector2(2.0, 1.0), Vector2(2.0, 2.0)], FAINT)
