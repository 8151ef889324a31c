"""A place where one thing can be shown: a pair of paws, a drip tray."""

from typing import cast

from godot import Marker3D, Node3D, PackedScene, Tween, exposed

POP_SECONDS = 0.3
POP_FROM = 0.5


@exposed
class Holder(Marker3D):
    def __init__(self) -> None:
        super().__init__()
        self.held: PackedScene | None = None

    def hold(self, thing: PackedScene | None) -> None:
        if thing is self.held:
            return
        self.held = thing
        for child in self.get_children():
            child.queue_free()
        if thing is not None:
            self._pop_in(cast(Node3D, thing.instantiate()))

    def _pop_in(self, thing: Node3D) -> None:
        size = thing.scale
        thing.scale = size * POP_FROM
        self.add_child(thing)
        spring = thing.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
        spring.tween_property(thing, "scale", size, POP_SECONDS)
