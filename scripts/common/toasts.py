"""A short stack of notices, the newest at the bottom."""

from typing import cast

from godot import Node, PackedScene, VBoxContainer, export, exposed

from scripts.common.toast import Toast


@exposed
class Toasts(VBoxContainer):
    news_scene = export(PackedScene)
    """A toast for something that happened."""
    warning_scene = export(PackedScene)
    """A toast for something that went wrong."""
    most_shown = export(int, default=2, range=(1, 5, 1))
    """More than this many push the oldest out."""

    def announce(self, message: str) -> None:
        self._add(self.news_scene, message)

    def warn(self, message: str) -> None:
        self._add(self.warning_scene, message)

    def clear(self) -> None:
        for child in self.get_children():
            self._drop(child)

    def _add(self, scene: PackedScene, message: str) -> None:
        for child in self.get_children():
            if isinstance(child, Toast) and child.label.text == message:
                self._drop(child)
        if self.get_child_count() >= self.most_shown:
            self._drop(self.get_child(0))
        toast = cast(Toast, scene.instantiate())
        self.add_child(toast)
        toast.announce(message)

    def _drop(self, toast: Node) -> None:
        self.remove_child(toast)
        toast.queue_free()
