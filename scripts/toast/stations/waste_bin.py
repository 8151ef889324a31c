"""A bin whose lid flaps at whatever is thrown away."""

from godot import Marker3D, Node3D, Tween, exposed, onready

from scripts.common.mistakes import Mistake, missing_parts
from scripts.common.prop import Prop
from scripts.common.settings import motion

OPEN = -1.4
"""Radians."""


@exposed(tool=True)
class WasteBin(Prop):
    mouth = onready(Marker3D, "%Mouth")

    def find_mistakes(self) -> list[Mistake]:
        return missing_parts(self, {"%Mouth": "Marker3D"})

    def swallow(self) -> None:
        """A model with no part named Lid just stands there."""
        lid = self.find_child("Lid")
        if isinstance(lid, Node3D) and not motion.is_reduced():
            flap = self.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_ease(Tween.EASE_OUT)
            flap.tween_property(lid, "rotation:x", OPEN, 0.1)
            flap.tween_property(lid, "rotation:x", 0.0, 0.4).set_delay(0.3).set_trans(Tween.TRANS_BOUNCE)
