"""Keeps the focus in the top card, and shows it only to a player with a keyboard or a gamepad."""

from godot import BaseButton, Control, InputEvent, Node, export, exposed

from scripts.common.card import Card, top_card
from scripts.common.input.devices import Devices

MENU_ACTIONS = ["ui_accept", "ui_up", "ui_down", "ui_left", "ui_right", "ui_focus_next", "ui_focus_prev"]


@exposed
class Focus(Node):
    """Outside a card nothing keeps the focus, so no button on a HUD can swallow Space or an arrow."""

    devices = export(Devices)
    """Says whether the player is pointing."""

    def _process(self, delta: float) -> None:
        card = top_card()
        if card is not None:
            self._settle(card)

    def _input(self, event: InputEvent) -> None:
        if not any(event.is_action_pressed(action) for action in MENU_ACTIONS):
            return
        card = top_card()
        if card is None:
            # No sooner than this, because a button that loses the focus forgets a click under way.
            self.get_viewport().gui_release_focus()
        elif self._settle(card):
            # The press that finds the focus must not also press what the player has not yet seen.
            self.get_viewport().set_input_as_handled()

    def _settle(self, card: Card) -> bool:
        """Whether the focus was lost, and has been found."""
        focused = self.get_viewport().gui_get_focus_owner()
        is_pointing = self.devices.is_pointing
        if focused is not None and card.is_ancestor_of(focused):
            if focused.has_focus(True) == is_pointing:
                focused.grab_focus(is_pointing)
            return False
        start = None if is_pointing else _start_of(card)
        if start is not None:
            start.grab_focus()
        return start is not None


def _start_of(card: Card) -> Control | None:
    for node in [card.first_focus, *card.find_children("*", "Control", True, False)]:
        if isinstance(node, Control) and _is_usable(node):
            return node
    return None


def _is_usable(control: Control) -> bool:
    is_disabled = isinstance(control, BaseButton) and control.disabled
    takes_focus = control.get_focus_mode_with_override() == Control.FOCUS_ALL
    return takes_focus and control.is_visible_in_tree() and not is_disabled
