"""A bot's hands: the same input events that a keyboard and a mouse send."""

from godot import MOUSE_BUTTON_LEFT, Input, InputEventKey, InputEventMouseButton, InputMap, Vector2, Viewport


def click(viewport: Viewport, point: Vector2) -> None:
    for is_down in (True, False):
        event = InputEventMouseButton()
        event.button_index = MOUSE_BUTTON_LEFT
        event.position = viewport.get_final_transform() * point
        event.global_position = event.position
        event.pressed = is_down
        Input.parse_input_event(event)
    # Delivered now and not with the next frame, so that the frame rate cannot change a round.
    Input.flush_buffered_events()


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
