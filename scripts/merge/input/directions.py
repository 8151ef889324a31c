"""Turns the walking keys, the D-pad and the left stick into steps, which repeat while they are held."""

from godot import Input, InputEvent, InputEventJoypadMotion, Node, Signal, Vector2, export, exposed, signal

from scripts.common.input.devices import FIRM_PUSH
from scripts.common.input.menu_stick import RELEASED

WAYS = {
    "move_left": Vector2.LEFT,
    "move_right": Vector2.RIGHT,
    "move_forward": Vector2.UP,
    "move_back": Vector2.DOWN,
}


@exposed
class Directions(Node):
    stepped: Signal[Vector2] = signal()
    """Left, right, up or down."""

    first_repeat = export(float, default=0.3, range=(0.1, 1.0, 0.01))
    """Seconds from the first step of a held direction to the second."""
    next_repeat = export(float, default=0.1, range=(0.05, 0.5, 0.01))
    """Seconds between the later steps."""

    def __init__(self) -> None:
        super().__init__()
        self._is_stick = False
        self._is_pushed = False
        self._seconds_to_step = 0.0

    def _physics_process(self, delta: float) -> None:
        push = Input.get_vector("move_left", "move_right", "move_forward", "move_back")
        was_pushed = self._is_pushed
        self._is_pushed = push.length() >= (RELEASED if was_pushed else FIRM_PUSH)
        self._seconds_to_step -= delta
        if self._is_pushed and (self._seconds_to_step <= 0.0 if was_pushed else self._is_stick):
            self._seconds_to_step = self.next_repeat if was_pushed else self.first_repeat
            is_sideways = abs(push.x) >= abs(push.y)
            self.stepped.emit((push * (Vector2.RIGHT if is_sideways else Vector2.DOWN)).sign())

    def _unhandled_input(self, event: InputEvent) -> None:
        for action, way in WAYS.items():
            if event.is_action_pressed(action):
                self._is_stick = isinstance(event, InputEventJoypadMotion)
                # A key steps at once, since it may be up again before the next tick.
                if not self._is_stick:
                    self._seconds_to_step = self.first_repeat
                    self.stepped.emit(way)
