"""Lets every button be pressed by a second finger. The engine turns only the first into a mouse.

A press under any finger comes to nothing if its button is hidden or a card opens before it ends.
"""

from godot import (
    MOUSE_BUTTON_LEFT,
    BaseButton,
    Control,
    InputEvent,
    InputEventMouseButton,
    InputEventScreenTouch,
    MenuButton,
    Node,
    OptionButton,
    exposed,
    is_instance_valid,
)

from scripts.common.card import top_card


class Hold:
    """A button under such a finger."""

    def __init__(self, button: BaseButton) -> None:
        self.button = button
        self.card_id = _top_card_id()
        self._is_latched = not button.toggle_mode
        # Only a toggle can be told to look pressed.
        if self._is_latched:
            button.toggle_mode = True
            button.set_pressed_no_signal(True)
        button.button_down.emit()

    def end(self) -> None:
        if not is_instance_valid(self.button):
            return
        if self._is_latched:
            self.button.set_pressed_no_signal(False)
            self.button.toggle_mode = False
        self.button.button_up.emit()


@exposed
class ExtraFingers(Node):
    def __init__(self) -> None:
        super().__init__()
        self._holds: dict[int, Hold] = {}
        self._mouse_just_landed = False
        self._touch_is_the_mouse = False
        self._clicked_card_id = 0

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.device == InputEvent.DEVICE_ID_EMULATION:
            # An emulated click comes just before its touch.
            self._mouse_just_landed = event.pressed
            if event.canceled:
                self._cancel_click()
        elif isinstance(event, InputEventScreenTouch):
            self._touch_is_the_mouse = self._mouse_just_landed
            self._mouse_just_landed = False
            self._lift(event)

    def watch(self, button: BaseButton) -> None:
        # The mark is the button's own id, because a duplicate inherits the mark but not the connection.
        if button.get_meta("watched_as", 0) != button.get_instance_id():
            button.set_meta("watched_as", button.get_instance_id())
            button.gui_input.connect(lambda event: self._on_button_input(event, button))
            # The engine lifts the mouse from a button that it hides, and the button takes that for a click.
            button.visibility_changed.connect(lambda: _give_up(button))

    def cancel(self) -> None:
        for finger in list(self._holds):
            self._holds.pop(finger).end()

    def _on_button_input(self, event: InputEvent, button: BaseButton) -> None:
        if isinstance(event, InputEventScreenTouch) and event.pressed and not self._touch_is_the_mouse:
            self._land(event, button)
        elif isinstance(event, InputEventMouseButton) and event.button_index == MOUSE_BUTTON_LEFT:
            if event.pressed:
                self._clicked_card_id = _top_card_id()
            elif self._clicked_card_id != _top_card_id():
                _give_up(button)

    def _land(self, event: InputEventScreenTouch, button: BaseButton) -> None:
        button.accept_event()
        if button.disabled:
            return
        if button.action_mode == BaseButton.ACTION_MODE_BUTTON_PRESS:
            _press(button)
        self._holds[event.index] = Hold(button)

    def _lift(self, touch: InputEventScreenTouch) -> None:
        hold = self._holds.pop(touch.index, None)
        if hold is None:
            return
        hold.end()
        button = hold.button
        is_still_there = is_instance_valid(button) and hold.card_id == _top_card_id()
        if touch.is_released() and is_still_there and _acts_on_release(button, touch):
            _press(button)

    def _cancel_click(self) -> None:
        """A button takes a touch that the system cancelled for a click, unless it is told to give up."""
        control = self.get_viewport().gui_get_hovered_control()
        if isinstance(control, BaseButton):
            _give_up(control)


def _give_up(button: BaseButton) -> None:
    button.notification(Control.NOTIFICATION_SCROLL_BEGIN)


def _top_card_id() -> int:
    card = top_card()
    return 0 if card is None else card.get_instance_id()


def _acts_on_release(button: BaseButton, touch: InputEventScreenTouch) -> bool:
    if button.action_mode != BaseButton.ACTION_MODE_BUTTON_RELEASE:
        return False
    point = button.get_canvas_transform().affine_inverse() * touch.position
    return button.is_visible_in_tree() and not button.disabled and button.get_global_rect().has_point(point)


def _press(button: BaseButton) -> None:
    group = button.button_group
    if isinstance(button, OptionButton | MenuButton):
        button.show_popup()
    elif button.toggle_mode:
        button.button_pressed = not button.button_pressed or (group is not None and not group.allow_unpress)
    button.pressed.emit()
