"""A bot's hands: the same input events that a keyboard and a mouse send."""

from godot import (
    MOUSE_BUTTON_LEFT,
    Control,
    Input,
    InputEventKey,
    InputEventMouse,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputMap,
    Vector2,
    Viewport,
)


def can_reach(viewport: Viewport, point: Vector2) -> bool:
    """Whether a press there is in the window, and on no panel or button."""
    return viewport.get_visible_rect().has_point(point) and not any(
        isinstance(control, Control)
        and control.mouse_filter == Control.MOUSE_FILTER_STOP
        and control.is_visible_in_tree()
        and control.get_global_rect().has_point(point)
        for control in viewport.find_children("*", "Control", True, False)
    )


def click(viewport: Viewport, point: Vector2) -> None:
    press(viewport, point)
    release(viewport, point)


def press(viewport: Viewport, point: Vector2) -> None:
    _send(_left_button(True), viewport, point)


def move(viewport: Viewport, point: Vector2) -> None:
    _send(InputEventMouseMotion(), viewport, point)


def release(viewport: Viewport, point: Vector2) -> None:
    _send(_left_button(False), viewport, point)


def press_key_for(action: str) -> None:
    """Taps the first key that is bound to the action."""
    for bound in InputMap.action_get_events(action):
        if isinstance(bound, InputEventKey):
            for is_down in (True, False):
                event = InputEventKey()
                event.physical_keycode = bound.physical_keycode
                event.pressed = is_down
                Input.parse_input_event(event)
            Input.flush_buffered_events()
            return


def _left_button(is_down: bool) -> InputEventMouseButton:
    event = InputEventMouseButton()
    event.button_index = MOUSE_BUTTON_LEFT
    event.pressed = is_down
    return event


def _send(event: InputEventMouse, viewport: Viewport, point: Vector2) -> None:
    event.position = viewport.get_final_transform() * point
    event.global_position = event.position
    Input.parse_input_event(event)
    # Delivered now and not with the next frame, so that the frame rate cannot change a round.
    Input.flush_buffered_events()
