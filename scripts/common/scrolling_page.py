"""A column of rows that scrolls to follow the focus."""

from godot import Control, InputEvent, PanelContainer, ScrollContainer, exposed

MOVES = ["ui_up", "ui_down", "ui_left", "ui_right"]
CLEARANCE = 30.0
"""Room for the focus ring, and a glimpse of the next row."""
NEAR_THE_END = 90.0
"""With no more than this beyond a row, the page goes all the way, to show what cannot take the focus."""


@exposed
class ScrollingPage(ScrollContainer):
    """The engine's own `follow_focus` shows the control alone, without its name or its explanation."""

    def _ready(self) -> None:
        self.get_viewport().gui_focus_changed.connect(self._on_focus_changed)

    def _input(self, event: InputEvent) -> None:
        # Only a container that follows the focus lets it move to a row that is out of sight.
        self.follow_focus = any(event.is_action(action) for action in MOVES)

    def _on_focus_changed(self, control: Control) -> None:
        # The control is not passed on, because it may be freed by then.
        if self.is_ancestor_of(control):
            self.call_deferred("_reveal_focus")

    def _reveal_focus(self) -> None:
        control = self.get_viewport().gui_get_focus_owner()
        # A click or a touch hides the focus, and what is under it must stay where it is.
        if control is not None and self.is_ancestor_of(control) and control.has_focus(True):
            self._reveal(self._row_of(control))
            self._reveal(control)

    def _row_of(self, control: Control) -> Control:
        row = control
        while row is not self and not isinstance(row, PanelContainer):
            row = row.get_parent_control()
        return control if row is self else row

    def _reveal(self, control: Control) -> None:
        content = self.get_child(0)
        if not isinstance(content, Control):
            return
        top = control.global_position.y - content.global_position.y
        bottom = top + control.size.y
        top = 0.0 if top < NEAR_THE_END else top - CLEARANCE
        bottom = content.size.y if content.size.y - bottom < NEAR_THE_END else bottom + CLEARANCE
        self.scroll_vertical = round(min(max(self.scroll_vertical, bottom - self.size.y), top))
