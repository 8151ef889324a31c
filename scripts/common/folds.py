"""Folds a HUD's panels away behind tabs, in a window that has no room for them all."""

from godot import Button, Control, InputEvent, Node, Signal, export, exposed, signal

from scripts.common.flourish import pop
from scripts.common.screen_shape import layout_for

NONE = -1


@exposed
class Folds(Node):
    """One panel is open at a time. In the wide layout there are no tabs, and every panel shows."""

    changed: Signal[()] = signal()

    tabs = export(list[Button])
    """A toggle button for each panel."""
    panels = export(list[Control])
    """In the order of the tabs."""
    action = export(str, default="second_action")
    """Opens each panel in turn, for a keyboard or a gamepad."""

    def __init__(self) -> None:
        super().__init__()
        self.has_tabs = False
        self._open = NONE

    @property
    def is_unfolded(self) -> bool:
        return self._open != NONE

    def _ready(self) -> None:
        for index in range(len(self.tabs)):
            self._listen_to(index)
        self.get_viewport().size_changed.connect(self.fold)
        self.fold()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed(self.action) and self.tabs[0].is_visible_in_tree():
            self.unfold(self._open + 1 if self._open + 1 < len(self.tabs) else NONE)

    def fold(self) -> None:
        self.unfold(NONE)

    def unfold(self, chosen: int) -> None:
        canvas = self.get_viewport().get_visible_rect().size
        self.has_tabs = layout_for(canvas.x, canvas.y) != "wide"
        self._open = chosen if self.has_tabs else NONE
        for index, tab in enumerate(self.tabs):
            tab.visible = self.has_tabs
            tab.set_pressed_no_signal(index == self._open)
            self.panels[index].visible = index == self._open or not self.has_tabs
        if self.is_unfolded:
            pop(self.panels[self._open], 0.9)
        self.changed.emit()

    def _listen_to(self, index: int) -> None:
        self.tabs[index].pressed.connect(lambda: self.unfold(NONE if index == self._open else index))
