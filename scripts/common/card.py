"""A screen that opens over the rest, and keeps the focus until it closes."""

from godot import Control, Signal, export, exposed, is_instance_valid, signal

_open_cards: list["Card"] = []


@exposed
class Card(Control):
    """Its root fills the window and stops the mouse. Back and Esc go to the card that opened last."""

    dismissed: Signal[()] = signal()

    first_focus = export(Control)
    """Where a keyboard or a gamepad starts."""

    def __init__(self) -> None:
        super().__init__()
        self._earlier_focus: Control | None = None

    def _exit_tree(self) -> None:
        if self in _open_cards:
            _open_cards.remove(self)

    def present(self) -> None:
        if self in _open_cards:
            return
        self._earlier_focus = self.get_viewport().gui_get_focus_owner()
        _open_cards.append(self)
        _leave_focus_to_top_card()
        self.show()
        if self.first_focus is not None:
            self.first_focus.grab_focus(True)

    def dismiss(self) -> None:
        if self not in _open_cards:
            return
        _open_cards.remove(self)
        _leave_focus_to_top_card()
        self.hide()
        earlier = self._earlier_focus
        if is_instance_valid(earlier) and earlier is not None and _can_take_focus(earlier):
            earlier.grab_focus(True)
        self.dismissed.emit()

    def go_back(self) -> None:
        """What Back, Esc and the gamepad's B do."""
        self.dismiss()


def top_card() -> Card | None:
    return _open_cards[-1] if _open_cards else None


def _leave_focus_to_top_card() -> None:
    for card in _open_cards:
        is_top = card is _open_cards[-1]
        card.focus_behavior_recursive = (
            Control.FOCUS_BEHAVIOR_ENABLED if is_top else Control.FOCUS_BEHAVIOR_DISABLED
        )


def _can_take_focus(control: Control) -> bool:
    return control.is_visible_in_tree() and control.get_focus_mode_with_override() != Control.FOCUS_NONE
