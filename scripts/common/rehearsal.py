"""Draws effects once, too small to see, while a shop loads: the first real one then compiles no shader."""

from typing import cast

from godot import CPUParticles3D, DisplayServer, Engine, Node3D, PackedScene, Vector3, export, exposed

SPECK = 0.001
FRAMES = 3


@exposed
class Rehearsal(Node3D):
    """Put it where the camera looks. Shaders differ with the lights in range, so use one for each case."""

    effects = export(list[PackedScene])
    """Whatever first appears in mid-play. Holding them here also keeps their shaders alive."""

    def __init__(self) -> None:
        super().__init__()
        self._last_frame = 0

    def _ready(self) -> None:
        if DisplayServer.get_name() == "headless":
            self.set_process(False)
            return
        self._last_frame = Engine.get_frames_drawn() + FRAMES
        for scene in self.effects:
            effect = cast(Node3D, scene.instantiate())
            effect.scale = Vector3.ONE * SPECK
            if isinstance(effect, CPUParticles3D):
                effect.local_coords = True
                effect.emitting = True
            self.add_child(effect)

    def _process(self, delta: float) -> None:
        if Engine.get_frames_drawn() >= self._last_frame:
            self.set_process(False)
            for effect in self.get_children():
                effect.queue_free()
