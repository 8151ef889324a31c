"""Plays by keyboard and gamepad."""

from godot import (
    Input,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    Node,
    Signal,
    Vector2,
    export,
    exposed,
    signal,
)

from scripts.common.input.devices import FIRM_PUSH, Devices
from scripts.common.input.menu_stick import RELEASED
from scripts.toast.input.aim import Aim
from scripts.toast.input.carrier import Carrier
from scripts.toast.input.meanings import destinations_of, needs_slicing, open_destinations_of
from scripts.toast.input.selection import Selection
from scripts.toast.input.steering import Steering
from scripts.toast.input.target import BIN, CUSTOMER, CUTTING_BOARD, KNIFE, STACK, Kind, Target
from scripts.toast.rules.moves import Act, Move, Station

WAYS = {
    "move_left": Vector2.LEFT,
    "move_right": Vector2.RIGHT,
    "move_forward": Vector2.UP,
    "move_back": Vector2.DOWN,
}
TURNS = {"previous_tab": -1, "next_tab": 1}


@exposed
class Keys(Node):
    station_wished: Signal[Station] = signal()

    carrier = export(Carrier)
    """Carries out what the keys mean."""
    steering = export(Steering)
    """Takes over the directions while something is aimed."""
    first_repeat = export(float, default=0.3, range=(0.1, 1.0, 0.01))
    """Seconds from the first step of a held direction to the second."""
    next_repeat = export(float, default=0.1, range=(0.05, 0.5, 0.01))
    """Seconds between the later steps."""

    _devices: Devices

    def __init__(self) -> None:
        super().__init__()
        self.selection: Selection | None = None
        """None between days."""
        self._choices: list[Target] = []
        self._is_stick = False
        self._is_pushed = False
        self._seconds_to_step = 0.0

    @property
    def is_in_use(self) -> bool:
        return self.selection is not None and not self._devices.is_pointing

    @property
    def is_aiming(self) -> bool:
        return self.carrier.held == KNIFE or self.carrier.over == STACK

    def _physics_process(self, delta: float) -> None:
        if self.selection is None or not self.is_in_use:
            return
        self.selection.keep()
        push = Input.get_vector("move_left", "move_right", "move_forward", "move_back")
        was_pushed = self._is_pushed
        self._is_pushed = push.length() >= (RELEASED if was_pushed else FIRM_PUSH)
        self._seconds_to_step -= delta
        if self.is_aiming:
            self.steering.steer(push, delta)
            # A direction that is still held at the drop would run off along the tray.
            self._seconds_to_step = 2.0 * self.first_repeat
            return
        if self._is_pushed and (self._seconds_to_step <= 0.0 if was_pushed else self._is_stick):
            self._seconds_to_step = self.next_repeat if was_pushed else self.first_repeat
            self._step(push, self.selection)
        self._hover(self.carrier.over)

    def _unhandled_input(self, event: InputEvent) -> None:
        selection = self.selection
        if selection is None or not self.is_in_use:
            return
        selection.keep()
        if event.is_action_pressed("interact"):
            self._interact(selection, self.carrier.aim)
        elif event.is_action_pressed("jump"):
            self._press_action_button()
        elif self.carrier.held is not None and (event.is_action_pressed("second_action") or _is_b(event)):
            self.carrier.put_back()
        elif event.is_action_pressed("second_action"):
            self._discard(selection.target, self.carrier.aim)
        for action, turn in TURNS.items():
            if event.is_action_pressed(action):
                self._turn(turn)
        for action, way in WAYS.items():
            if event.is_action_pressed(action):
                self._is_stick = isinstance(event, InputEventJoypadMotion)
                # A key steps at once, since it may be up again before the next tick.
                if not self._is_stick and not self.is_aiming:
                    self._seconds_to_step = self.first_repeat
                    self._step(way, selection)

    def move_in(self, devices: Devices) -> None:
        self._devices = devices

    def start_over(self) -> None:
        if self.selection is not None and self.is_in_use:
            self.selection.start_over()

    def _interact(self, selection: Selection, aim: Aim) -> None:
        target = CUSTOMER if selection.target is None and aim.station is Station.ORDER else selection.target
        if self.carrier.held is not None:
            self.carrier.drop()
        elif target is None:
            return
        elif target == CUTTING_BOARD and needs_slicing(aim.day):
            self.steering.take(KNIFE)
        elif target.kind is Kind.TICKET and aim.station is Station.FINISH:
            self.carrier.wished.emit(Move(Act.SERVE, order=target.place))
        elif target.kind is Kind.TICKET:
            selection.start_over()
        elif not self.carrier.tap(target):
            places = [each for each in open_destinations_of(aim.day, aim.station, target) if each != BIN]
            if STACK in places:
                self.steering.take(target)
            elif places:
                self._offer(target, places)

    def _press_action_button(self) -> None:
        button = self.carrier.aim.hud.action
        if button.visible and button.move is not None:
            self.carrier.wished.emit(button.move)

    def _discard(self, target: Target | None, aim: Aim) -> None:
        """Anything more than one piece is first held over the bin."""
        if target is not None and BIN in destinations_of(aim.day, aim.station, target):
            self._offer(target, [BIN])
        elif aim.station is Station.BUILD:
            self.carrier.wished.emit(Move(Act.TAKE_OFF))

    def _offer(self, target: Target, places: list[Target]) -> None:
        self._choices = places
        self.carrier.pick_up(target)
        open_ticket = Target(Kind.TICKET, self.carrier.aim.hud.selected)
        self._hover(open_ticket if open_ticket in places else places[0])

    def _hover(self, onto: Target | None) -> None:
        held, aim = self.carrier.held, self.carrier.aim
        if held is not None and onto is not None:
            box = aim.box_of(onto)
            # The HUD would hide a plate that was above its ticket.
            highest = aim.kitchen.camera.clear_area(True).position.y + box.size.y / 2.0
            height = highest if onto.kind is Kind.TICKET else box.position.y
            self.carrier.carry_to(Vector2(box.get_center().x, height), onto)

    def _step(self, way: Vector2, selection: Selection) -> None:
        is_sideways, over = abs(way.x) >= abs(way.y), self.carrier.over
        step = 1 if (way.x if is_sideways else way.y) > 0.0 else -1
        if over is not None and over in self._choices:
            over = self._choices[(self._choices.index(over) + step) % len(self._choices)]
            self._hover(over)
            if over.kind is Kind.TICKET:
                self.carrier.aim.hud.select(over.place)
        elif is_sideways:
            selection.step_along(step)
        else:
            selection.step_down(step)

    def _turn(self, turn: int) -> None:
        wanted = self.carrier.aim.station.value + turn
        if self.carrier.held == KNIFE:
            self.steering.turn(turn)
        elif Station.ORDER.value <= wanted <= Station.FINISH.value:
            self.station_wished.emit(Station(wanted))


def _is_b(event: InputEvent) -> bool:
    """Esc is the same action, but pauses."""
    return isinstance(event, InputEventJoypadButton) and event.is_action_pressed("ui_cancel")
