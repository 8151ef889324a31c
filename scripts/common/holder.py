"""A place where one thing can be shown: a pair of paws, a drip tray."""

from godot import Marker3D, PackedScene, exposed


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
            self.add_child(thing.instantiate())
