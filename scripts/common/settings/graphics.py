"""Applies a quality to the window and to whichever shop is loaded, and watches the frame rate."""

import math
from typing import cast

from godot import (
    CPUParticles3D,
    Engine,
    Node,
    ProjectSettings,
    RenderingServer,
    Signal,
    WorldEnvironment,
    exposed,
    load,
    signal,
)

from scripts.common.settings.governor import Governor
from scripts.common.settings.quality import Quality

SHADOW_SIZE = "rendering/lights_and_shadows/directional_shadow/size"
DOZING_RATE = 30
FULL_AMOUNT = "full_amount"
"""The metadata in which an effect keeps the number of particles that its scene gave it."""


@exposed
class Graphics(Node):
    fell_behind: Signal[()] = signal()
    """Frames have stayed slow."""

    def __init__(self) -> None:
        super().__init__()
        self.is_watching = False
        self._has_focus = True
        self._quality: Quality | None = None
        self._governor = Governor()

    def _ready(self) -> None:
        self.get_tree().node_added.connect(self._on_node_added)

    def _process(self, delta: float) -> None:
        # A window in the background, or one that dozes, is given few frames however fast it could draw them.
        is_held_back = not self._has_focus or 0 < Engine.max_fps <= DOZING_RATE
        if not self.is_watching or is_held_back or self.get_tree().paused:
            self._governor.start_over()
        elif self._governor.objects_to(delta / Engine.time_scale):
            self.fell_behind.emit()

    def _notification(self, what: int) -> None:
        if what in (Node.NOTIFICATION_APPLICATION_FOCUS_IN, Node.NOTIFICATION_APPLICATION_FOCUS_OUT):
            self._has_focus = what == Node.NOTIFICATION_APPLICATION_FOCUS_IN

    def apply(self, name: str) -> None:
        quality = cast(Quality, load(f"res://assets/quality/{name}.tres"))
        if quality is self._quality:
            return
        self._quality = quality
        self._governor.start_over()
        window = self.get_window()
        window.msaa_3d = quality.antialiasing
        window.scaling_3d_scale = quality.resolution
        shadow_size: int = ProjectSettings.get_setting_with_override(SHADOW_SIZE)
        RenderingServer.directional_shadow_atlas_set_size(int(shadow_size * quality.shadow_detail), True)
        RenderingServer.directional_soft_shadow_filter_set_quality(quality.shadow_softness)
        for effect in window.find_children("*", "CPUParticles3D", True, False):
            self._on_node_added(effect)

    def _on_node_added(self, node: Node) -> None:
        if isinstance(node, WorldEnvironment):
            # A shop is moving in.
            self._governor.start_over()
        elif isinstance(node, CPUParticles3D) and self._quality is not None:
            _thin(node, self._quality.particles)


def _thin(effect: CPUParticles3D, share: float) -> None:
    full: int = effect.get_meta(FULL_AMOUNT, effect.amount)
    effect.set_meta(FULL_AMOUNT, full)
    amount = math.ceil(full * share)
    # Setting it clears the particles in the air.
    if amount != effect.amount:
        effect.amount = amount
