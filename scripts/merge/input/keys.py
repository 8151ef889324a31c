"""Plays by keyboard and gamepad."""

from godot import (
    BaseButton,
    Input,
    InputEvent,
    InputEventJoypadButton,
    Node,
    Signal,
    Vector2,
    export,
    exposed,
    signal,
)

from scripts.common.input.devices import Devices
from scripts.merge.hud import Hud
from scripts.merge.input.carrier import NO_CELL, Carrier
from scripts.merge.input.cursor import Cursor
from scripts.merge.input.directions import WAYS
from scripts.merge.rules.advice import next_move
from scripts.merge.rules.board import CELLS, squared_distance
from scripts.merge.rules.moves import Act
from scripts.merge.stage import Stage


@exposed
class Keys(Node):
    room_wished: Signal[()] = signal()

    carrier = export(Carrier)
    """Carries out what the keys mean."""
    pan_speed = export(float, default=400.0, range=(50.0, 1500.0, 10.0))
    """Units of the canvas a second, for the camera's keys and the right stick."""

    cursor: Cursor
    _devices: Devices
    _hud: Hud
    _stage: Stage

    def __init__(self) -> None:
        super().__init__()
        self.is_on = False
        """Whether the board can be played."""

    @property
    def is_in_use(self) -> bool:
        return self.is_on and not self._devices.is_pointing

    def _physics_process(self, delta: float) -> None:
        if not self.is_in_use:
            return
        self._settle()
        look = Input.get_vector("camera_left", "camera_right", "camera_up", "camera_down")
        if look != Vector2.ZERO:
            self._stage.pan(-look * self.pan_speed * delta)

    def _unhandled_input(self, event: InputEvent) -> None:
        if not self.is_in_use:
            return
        self._settle()
        if event.is_action_pressed("second_action"):
            self._do_second_action()
        elif event.is_action_pressed("jump"):
            self._take_short_cut()
        elif event.is_action_pressed("previous_tab"):
            self.cursor.turn(-1, self._open_buttons())
        elif event.is_action_pressed("next_tab"):
            self.cursor.turn(1, self._open_buttons())
        elif event.is_action_pressed("interact") or _is_enter(event):
            self._interact()
        elif _is_b(event):
            self._cancel()
        else:
            return
        # Or the card that this press has opened would get it too.
        self.get_viewport().set_input_as_handled()

    def move_in(self, devices: Devices, hud: Hud, stage: Stage) -> None:
        self._devices, self._hud, self._stage = devices, hud, stage
        self.cursor = Cursor(self.carrier.countertop, hud)

    def start_over(self) -> None:
        """On a generator, which is where all work begins."""
        self.cursor.go_to(next((cell for cell in range(CELLS) if self.carrier.has_generator(cell)), 0))

    def follow(self, cell: int) -> None:
        """Keys carry on from whatever a finger has selected."""
        if cell != NO_CELL and self._devices.is_pointing:
            self.cursor.go_to(cell)

    def step(self, way: Vector2) -> None:
        if self.is_in_use:
            self.cursor.step(way, self._open_buttons())
            if self.cursor.button is None and not self.carrier.is_holding:
                self.carrier.select(self.cursor.cell)

    def _settle(self) -> None:
        self.cursor.keep()
        if self.carrier.is_holding:
            self.carrier.carry_to(self.cursor.box().get_center())

    def _open_buttons(self) -> list[BaseButton]:
        """An item in hand can go only to the inventory's."""
        buttons = self.cursor.buttons()
        if not self.carrier.is_holding:
            return buttons
        return [each for each in buttons if self._hud.is_on_inventory(each.get_global_rect().get_center())]

    def _interact(self) -> None:
        carrier, cell, button = self.carrier, self.cursor.cell, self.cursor.button
        if carrier.is_holding and button is not None:
            self.cursor.go_to(carrier.held)
            carrier.store()
        elif carrier.is_holding:
            carrier.drop_on(cell)
        elif button is not None:
            button.pressed.emit()
        elif carrier.has_generator(cell):
            carrier.tap(cell)
        else:
            carrier.pick_up(cell, self.cursor.box().get_center())

    def _do_second_action(self) -> None:
        """It picks up even a generator, and otherwise cancels."""
        if self.carrier.is_holding or self.cursor.button is not None:
            self._cancel()
        else:
            self.carrier.pick_up(self.cursor.cell, self.cursor.box().get_center())

    def _cancel(self) -> None:
        self.cursor.go_to(self.carrier.held if self.carrier.is_holding else self.cursor.cell)
        self.carrier.put_down()

    def _take_short_cut(self) -> None:
        """With an item, to its next twin. Without, it hands in what is ready, or goes to renovate."""
        if self.carrier.is_holding:
            self._hop_to_twin(self.carrier.held)
            return
        move = next_move(self.carrier.game)
        if move.act is Act.HAND_IN:
            self.carrier.wished.emit(move)
        elif move.act is Act.FIX:
            self.room_wished.emit()

    def _hop_to_twin(self, held: int) -> None:
        twins = sorted(self.carrier.game.twins_of(held), key=lambda twin: squared_distance(twin, held))
        if twins:
            here = self.cursor.cell
            self.cursor.go_to(twins[(twins.index(here) + 1) % len(twins)] if here in twins else twins[0])


def _is_enter(event: InputEvent) -> bool:
    """Whatever chooses in a menu works here too, unless the player has given it a direction."""
    return event.is_action_pressed("ui_accept") and not any(event.is_action(action) for action in WAYS)


def _is_b(event: InputEvent) -> bool:
    """Esc is the same action, but pauses."""
    return isinstance(event, InputEventJoypadButton) and event.is_action_pressed("ui_cancel")
