"""Plays the diner by keyboard and gamepad: a selection that hops about the room."""

from godot import (
    Input,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    Node,
    Vector2,
    Vector3,
    export,
    exposed,
)

from scripts.common.input.devices import FIRM_PUSH, Devices
from scripts.common.input.menu_stick import RELEASED
from scripts.rush.input.aim import Aim
from scripts.rush.input.usher import Usher
from scripts.rush.rules.party import Party, Stage
from scripts.rush.rules.spots import Spot, Table

WAYS = {
    "move_left": Vector2.LEFT,
    "move_right": Vector2.RIGHT,
    "move_forward": Vector2.UP,
    "move_back": Vector2.DOWN,
}
"""In the floor's X and Z. The rows of tables run aslant on the screen, and the four keys follow them."""
SIDEWAYS_COST = 2.0
LEAST_STEP = 0.5
"""Metres ahead that a thing must be, to lie in a direction."""


@exposed
class Selector(Node):
    usher = export(Usher)
    """Carries out what the keys mean."""
    first_repeat = export(float, default=0.32, range=(0.1, 1.0, 0.01))
    """Seconds from the first hop of a held direction to the second."""
    next_repeat = export(float, default=0.16, range=(0.05, 0.5, 0.01))
    """Seconds between the later hops."""

    _devices: Devices

    def __init__(self) -> None:
        super().__init__()
        self.selected: Spot | Party | None = None
        """None between shifts."""
        self._aim: Aim | None = None
        self._is_untouched = True
        self._is_stick = False
        self._is_pushed = False
        self._seconds_to_hop = 0.0

    @property
    def is_in_use(self) -> bool:
        return self._aim is not None and not self._devices.is_pointing

    def _physics_process(self, delta: float) -> None:
        if self._aim is None:
            return
        self._keep_selection(self._aim)
        push = Input.get_vector("move_left", "move_right", "move_forward", "move_back", 0.0)
        was_pushed = self._is_pushed
        self._is_pushed = push.length() >= (RELEASED if was_pushed else FIRM_PUSH)
        self._seconds_to_hop -= delta
        if self._is_pushed and (self._seconds_to_hop <= 0.0 if was_pushed else self._is_stick):
            self._seconds_to_hop = self.next_repeat if was_pushed else self.first_repeat
            self._hop(self._aim.over_floor(push) if self._is_stick else push, self._aim)

    def _unhandled_input(self, event: InputEvent) -> None:
        aim, usher = self._aim, self.usher
        if aim is None:
            return
        self._keep_selection(aim)
        if event.is_action_pressed("interact"):
            self._interact(aim)
        elif event.is_action_pressed("second_action") or (usher.party is not None and _is_b(event)):
            self._select(self.selected if usher.party is None else usher.party)
            usher.undo()
        elif event.is_action_pressed("previous_tab"):
            self._turn(-1, aim)
        elif event.is_action_pressed("next_tab"):
            self._turn(1, aim)
        else:
            self._steer(event, aim)

    def move_in(self, devices: Devices) -> None:
        self._devices = devices

    def use(self, aim: Aim | None) -> None:
        self._aim = aim
        self.selected = None
        self._is_untouched = True

    def _steer(self, event: InputEvent, aim: Aim) -> None:
        for action, way in WAYS.items():
            if event.is_action_pressed(action):
                self._is_stick = isinstance(event, InputEventJoypadMotion)
                # A key hops at once, since it may be up again before the next tick.
                if not self._is_stick:
                    self._seconds_to_hop = self.first_repeat
                    self._hop(way, aim)

    def _keep_selection(self, aim: Aim) -> None:
        """A party can leave, or be seated with the mouse, while it is selected."""
        selected, usher = self.selected, self.usher
        queue = usher.shift.queue()
        if isinstance(selected, Party) and selected.stage is not Stage.QUEUING:
            selected = None
        if selected is None or self._is_untouched:
            self.selected = queue[0] if queue else usher.shift.tables[0]
        if usher.party is not None and self.is_in_use and usher.table is not self.selected:
            self._go_to_a_table(usher.party, aim)

    def _interact(self, aim: Aim) -> None:
        selected = self.selected
        self._is_untouched = False
        if self.usher.party is not None:
            self.usher.drop()
        elif isinstance(selected, Spot):
            self.usher.send_to(selected)
        elif selected is not None and self.usher.choose(selected):
            self._go_to_a_table(selected, aim)

    def _go_to_a_table(self, party: Party, aim: Aim) -> None:
        """The nearest that fits, starting from any that the mouse already holds it over."""
        tables = self.usher.tables_for(party)
        here = aim.place_of(party if self.usher.table is None else self.usher.table)
        if tables:
            self._select(min(tables, key=lambda table: aim.place_of(table).distance_to(here)))
        else:
            self.usher.put_back()

    def _turn(self, step: int, aim: Aim) -> None:
        """Turns the party in hand round its table, or else goes to the next thing that there is to do."""
        usher = self.usher
        if usher.party is not None:
            usher.hold_over(usher.table, usher.chair + step)
            return
        stops = [each for each in aim.targets() if each is self.selected or usher.is_wanted(each)]
        here = next(index for index, each in enumerate(stops) if each is self.selected)
        self._select(stops[(here + step) % len(stops)])

    def _hop(self, way: Vector2, aim: Aim) -> None:
        if self.selected is None:
            return
        party = self.usher.party
        stops: list[Spot | Party] = aim.targets() if party is None else [*self.usher.tables_for(party)]
        here = aim.place_of(self.selected)
        ahead = Vector3(way.x, 0.0, way.y).normalized()
        stops = [each for each in stops if (aim.place_of(each) - here).dot(ahead) >= LEAST_STEP]
        if stops:
            self._select(min(stops, key=lambda each: _cost(aim.place_of(each) - here, ahead)))

    def _select(self, target: Spot | Party | None) -> None:
        self.selected = target
        self._is_untouched = False
        if self.usher.party is not None and isinstance(target, Table) and self._aim is not None:
            self.usher.hold_over(target, self.usher.chair)
            self.usher.carry_to(self._aim.place_of(target))


def _cost(step: Vector3, ahead: Vector3) -> float:
    return step.dot(ahead) + SIDEWAYS_COST * step.slide(ahead).length()


def _is_b(event: InputEvent) -> bool:
    """Esc is the same action, but pauses."""
    return isinstance(event, InputEventJoypadButton) and event.is_action_pressed("ui_cancel")
