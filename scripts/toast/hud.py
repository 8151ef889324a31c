"""The ticket rail, the tabs, the meters, the action button, the verdict and the coach."""

from collections.abc import Callable

from godot import Control, Signal, Vector2, export, exposed, onready, signal

from scripts.common.coin_shower import CoinShower
from scripts.common.event import Event
from scripts.common.flourish import pop
from scripts.common.services import Services
from scripts.common.shop_hud import ShopHud
from scripts.common.text import say
from scripts.toast.customers import Customers
from scripts.toast.kitchen import Kitchen, Spot
from scripts.toast.overlay.attention import action_at, need_at, ticket_for
from scripts.toast.overlay.bubble import Bubble
from scripts.toast.overlay.coach import Coach
from scripts.toast.overlay.gauges import Gauges
from scripts.toast.overlay.lesson import Lesson
from scripts.toast.overlay.move_button import MoveButton
from scripts.toast.overlay.open_ticket import OpenTicket
from scripts.toast.overlay.rail import Rail
from scripts.toast.overlay.station_tab import StationTab
from scripts.toast.overlay.takings import Takings
from scripts.toast.overlay.verdict_card import VerdictCard
from scripts.toast.rules.moves import Act, Move, Refusal, Station
from scripts.toast.setting import Setting

NEW_WORK = ["grill_started", "seasoned", "picked", "plated", "served", "binned"]
"""The events after which another ticket may suit the station better."""
TICKET_WORK = ["ordered", "stacked", "fry_started", "sliced", "plated"]
"""The events which show that the player wants the open ticket back from the verdict."""


@exposed
class Hud(ShopHud):
    move_pressed: Signal[Move] = signal()
    """The action button, the bubble, or a meter's Flip or Lift."""
    station_pressed: Signal[Station] = signal()
    leave_pressed: Signal[()] = signal()
    """In the free kitchen."""
    warned: Signal[()] = signal()
    coached: Signal[()] = signal()
    star_landed: Signal[int] = signal()

    kitchen = export(Kitchen)
    """Knows which station is on screen, and where its things are."""
    customers = export(Customers)
    """Know where the bubble belongs."""
    fries_day = export(int, default=2, range=(1, 15, 1))
    """The day on which the coach guides the first fries."""

    rail = onready(Rail, "%Rail")
    open_ticket = onready(OpenTicket, "%OpenTicket")
    verdict = onready(VerdictCard, "%Verdict")
    takings = onready(Takings, "%Takings")
    tab_row = onready(Control, "%Tabs")
    action = onready(MoveButton, "%Action")
    leave = onready(Control, "%Leave")
    gauges = onready(Gauges, "%Gauges")
    bubble = onready(Bubble, "%Bubble")
    coach = onready(Coach, "%Coach")
    coins = onready(CoinShower, "%Coins")

    _services: Services
    _setting: Setting
    _lesson: Lesson

    def __init__(self) -> None:
        super().__init__()
        self.selected = 0
        """The number of the order whose ticket is open, or 0."""
        self.gesture_for: Callable[[Move], list[Vector2]] = lambda move: []
        """Set by the controls, for the coach's hand."""
        self._picked = 0
        """The last ticket that the player opened themselves."""
        self._tabs: list[StationTab] = []
        self._is_open = False

    def _ready(self) -> None:
        self._tabs = [child for child in self.tab_row.get_children() if isinstance(child, StationTab)]
        for tab in self._tabs:
            tab.pressed.connect(self._presser_of(tab.station))
        self.end()

    def _process(self, delta: float) -> None:
        self.coach.point(self.gesture_for, self._services.inputs.devices.is_pointing, delta)

    def _physics_process(self, delta: float) -> None:
        self.verdict.follow(delta)
        self.rail.follow(delta)
        self._show_controls()

    def move_in(self, services: Services) -> None:
        """Called once."""
        self._services = services
        self.kitchen.station_changed.connect(self._on_station_changed)

    def begin(self, setting: Setting) -> None:
        """Forgets the last day."""
        self._setting = setting
        self._lesson = Lesson(setting.day, setting.number == self.fries_day >= setting.career.day)
        self.selected = self._picked = 0
        self.rail.clear()
        self.rail.visible = not setting.day.is_free
        self.leave.visible = setting.day.is_free
        self.takings.begin(setting)
        self.toasts.clear()
        self.verdict.hide()
        self._set_open(True)
        self._show_day()

    def end(self) -> None:
        """The day is over."""
        self._set_open(False)
        self.coach.hand.rest()

    def hear(self, event: Event) -> None:
        """Stages one event of the rules."""
        self._lesson.hear(event)
        if event.name == "ordered":
            self.selected = event.number("order")
        elif event.name in NEW_WORK:
            self._select_for(self.kitchen.station)
        if event.name == "served":
            verdict = self._setting.day.counter.verdicts[-1]
            self.verdict.present(verdict, self._setting.cookbook.regular(verdict.order.guest.id))
            if verdict.tip > 0:
                self.coins.toss(self.kitchen.camera.point_of(self.kitchen.place_of(Spot.PLATE)))
        elif event.name in TICKET_WORK:
            self.verdict.make_way()
        self._show_day()

    def warn(self, refusal: Refusal) -> None:
        """Says why."""
        self.toasts.warn(say(f"TOAST_REFUSAL_{refusal.name}"))
        self.warned.emit()

    def select(self, order: int) -> None:
        """Opens that ticket."""
        if self._setting.day.counter.ticket(order) is not None:
            self.selected = self._picked = order
            self.verdict.hide()
            self._show_day()

    def ticket_at(self, point: Vector2) -> int:
        """Its order's number, or 0. Tickets let presses through, so that the controls can drag them."""
        is_on_open = self.open_ticket.visible and self.open_ticket.get_global_rect().has_point(point)
        return self.selected if is_on_open else self.rail.ticket_at(point)

    def point_of_ticket(self, order: int) -> Vector2:
        """On the canvas."""
        return self.rail.point_of(order)

    def carry_ticket(self, order: int, point: Vector2) -> None:
        """It rides the finger. Order 0 puts it back."""
        self.rail.carry(order, point)

    def point_of_button(self, move: Move) -> Vector2 | None:
        """Of the button on screen that makes that move, if one does."""
        for button in [self.action] + [gauge.button for gauge in self.gauges.gauges]:
            if button.is_visible_in_tree() and button.move == move:
                return _middle_of(button)
        return None

    def point_of_tab(self, station: Station) -> Vector2:
        """On the canvas."""
        return _middle_of(next(tab for tab in self._tabs if tab.station is station))

    def _set_open(self, is_open: bool) -> None:
        self._is_open = self.visible = is_open
        self.set_process(is_open)
        self.set_physics_process(is_open)

    def _select_for(self, station: Station) -> None:
        """Sandwiches are built oldest first, unless the player has said otherwise."""
        preferred = self._picked if station is Station.BUILD else self.selected
        self.selected = ticket_for(self._setting.day, station, preferred)

    def _show_day(self) -> None:
        """All that compares stacks with tickets, which is too slow for every tick."""
        self.rail.show_tickets(self._setting, self.selected)
        self.open_ticket.show_order(self.selected, self._setting)
        self.takings.show_day(self._setting.day)
        self.coach.give(self._lesson.cue(self.kitchen.station))
        self._show_controls()

    def _show_controls(self) -> None:
        day, station = self._setting.day, self.kitchen.station
        for tab in self._tabs:
            tab.follow(need_at(day, tab.station), tab.station is station, day.journal.time)
        move = action_at(day, station, self.selected)
        row = "TOAST_ACT_SHOW_OFF" if day.is_free and move is not None and move.act is Act.SERVE else ""
        self.action.offer(move, move is not None and day.refusal_of(move) is None, row)
        self.gauges.follow(day.stove, self.kitchen)
        self.open_ticket.visible = self.open_ticket.number != 0 and not self.verdict.visible
        self.coach.make_room(self.rail, self.toasts)
        asking = day.counter.asking
        if asking is None or station is not Station.ORDER or self.kitchen.is_sliding:
            self.bubble.hide()
        else:
            self.bubble.speak(asking, self.customers.place_of(asking.number), self.kitchen.camera)

    def _presser_of(self, station: Station) -> Callable[[], None]:
        return lambda: self.station_pressed.emit(station)

    def _on_station_changed(self, station: Station) -> None:
        if not self._is_open:
            return
        if station in (Station.BUILD, Station.FRY):
            self.verdict.make_way()
        if not self._tabs[station.value].is_here:
            self._select_for(station)
        self._show_day()

    def _on_move_chosen(self, move: Move) -> None:
        self.move_pressed.emit(move)

    def _on_bubble_pressed(self) -> None:
        self.move_pressed.emit(Move(Act.TAKE_ORDER))

    def _on_coin_landed(self) -> None:
        pop(self.takings.tips.badge, 1.3)
        self.coin_landed.emit()

    def _on_star_landed(self, stars: int) -> None:
        self.star_landed.emit(stars)

    def _on_coach_spoke(self) -> None:
        self.coached.emit()

    def _on_leave_pressed(self) -> None:
        self.leave_pressed.emit()


def _middle_of(control: Control) -> Vector2:
    return control.get_global_rect().get_center()
