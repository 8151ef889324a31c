"""The panels round the edge of a shift."""

from typing import cast

from godot import (
    AnimationPlayer,
    Button,
    Control,
    Label,
    Signal,
    TextureRect,
    Vector2,
    exposed,
    onready,
    signal,
)

from scripts.cafe import phrases
from scripts.cafe.rules.advice import advise
from scripts.cafe.rules.shift import Job, Shift
from scripts.cafe.ticket import Ticket
from scripts.common.coin_shower import CoinShower
from scripts.common.counter import Counter
from scripts.common.event import Event
from scripts.common.flourish import pop
from scripts.common.folds import Folds
from scripts.common.icons import icon
from scripts.common.services import Services
from scripts.common.shift_hud import ShiftHud
from scripts.common.text import say


@exposed
class Hud(ShiftHud):
    interact_pressed: Signal[()] = signal()
    close_pressed: Signal[()] = signal()

    sales = onready(Counter, "%Sales")
    score = onready(Counter, "%Score")
    satisfaction = onready(Counter, "%Satisfaction")
    goal = onready(Label, "%Goal")
    progress = onready(Label, "%Progress")
    cups = onready(Control, "%Cups")
    status = onready(Label, "%Status")
    status_picture = onready(TextureRect, "%StatusPicture")
    tickets = onready(Control, "%Tickets")
    no_orders = onready(Label, "%NoOrders")
    offer = onready(Control, "%Offer")
    offered_job = onready(Label, "%OfferedJob")
    coins = onready(CoinShower, "%Coins")
    folds = onready(Folds, "%Folds")
    takings_tab = onready(Button, "%TakingsTab")
    goal_tab = onready(Button, "%GoalTab")
    orders_tab = onready(Button, "%OrdersTab")
    purse = onready(Control, "%Purse")
    play_area = onready(Control, "%PlayArea")
    animations = onready(AnimationPlayer, "%Animations")

    def __init__(self) -> None:
        super().__init__()
        self._shift: Shift | None = None
        self._job: Job | None = None
        self._panels: list[Control] = []

    def _ready(self) -> None:
        for node in self.find_children("*", "Control"):
            if isinstance(node, Control) and node.mouse_filter == Control.MOUSE_FILTER_STOP:
                self._panels.append(node)
        self._on_folds_changed()

    def _process(self, delta: float) -> None:
        self.takings_tab.text = self.money.text

    def move_in(self, services: Services) -> None:
        """Called once, before any shift."""
        services.inputs.pointer.tapped.connect(self._on_room_tapped)

    def show_shift(self, shift: Shift) -> None:
        """Everything that changes only with an event."""
        is_new = shift is not self._shift
        self._shift = shift
        self._show_takings(shift, is_new)
        self._show_goal(shift)
        self._show_status(shift)
        self._show_tickets(shift)
        self.show_time(shift.time_left)
        if self._job is not None:
            # The language may have changed.
            self.offered_job.text = phrases.job_name(self._job)
        if is_new:
            self.folds.fold()
            self.animations.play("appear")
            self.animations.advance(0.0)

    def announce(self, event: Event, shift: Shift) -> None:
        news = phrases.news(event, shift)
        if news:
            self.toasts.announce(news, phrases.picture_of_news(event, shift), event.name == "left")

    def show_time(self, seconds: float) -> None:
        self.clock.show_time(seconds)

    def show_offer(self, job: Job | None) -> None:
        """Names what the big button would do."""
        self.offer.visible = job is not None and not self.folds.is_unfolded
        if job is not None and job is not self._job:
            self.offered_job.text = phrases.job_name(job)
            pop(self.offer, 0.7)
        self._job = job

    def covers(self, point: Vector2) -> bool:
        """Whether a tap there would land on a panel or a button."""
        return any(
            panel.is_visible_in_tree() and panel.get_global_rect().has_point(point) for panel in self._panels
        )

    def clear_spot_near(self, point: Vector2, radius: float) -> Vector2:
        """In the play area, and above or below any panel."""
        area = self.play_area.get_global_rect()
        spot = point.clamp(area.position, area.end)
        for panel in self._panels:
            box = panel.get_global_rect().grow(radius)
            if panel.is_visible_in_tree() and box.has_point(spot):
                is_above = box.get_center().y < area.get_center().y
                spot = Vector2(spot.x, box.end.y if is_above else box.position.y)
        return spot

    def _show_takings(self, shift: Shift, at_once: bool) -> None:
        takings = shift.takings
        counters = [self.money, self.sales, self.score, self.satisfaction]
        values = [takings.money, takings.sales, takings.score, phrases.satisfaction(shift)]
        for counter, value in zip(counters, values, strict=True):
            if at_once:
                counter.jump_to(value)
            else:
                counter.count_to(value)

    def _show_goal(self, shift: Shift) -> None:
        self.goal.text = say("HUD_GOAL_DETAIL", {"goal": str(shift.terms.goal)})
        self.progress.text = phrases.progress(shift)
        self.goal_tab.text = self.progress.text
        _grow(self.cups, shift.terms.goal)
        for index, child in enumerate(self.cups.get_children()):
            cup = cast(TextureRect, child)
            cup.visible = index < shift.terms.goal
            picture = icon("cup" if index < shift.takings.served else "cup_empty")
            if cup.texture != picture:
                cup.texture = picture
                pop(cup, 1.8)

    def _show_status(self, shift: Shift) -> None:
        status = phrases.status(shift)
        if status != self.status.text:
            self.status.text = status
            self.status_picture.texture = icon(phrases.picture_of_advice(advise(shift), shift))
            pop(self.status_picture)

    def _show_tickets(self, shift: Shift) -> None:
        visits = shift.present()
        self.orders_tab.text = str(len(visits))
        self.no_orders.visible = not visits
        self.tickets.visible = bool(visits)
        _grow(self.tickets, len(visits))
        for index, child in enumerate(self.tickets.get_children()):
            ticket = cast(Ticket, child)
            ticket.visible = index < len(visits)
            if ticket.visible:
                ticket.show_visit(visits[index])

    def _on_folds_changed(self) -> None:
        if self.is_node_ready():
            # An open panel has the room of the toasts and the offer.
            self.toasts.visible = not self.folds.is_unfolded
            self.show_offer(self._job)
            self.coins.purse = self.purse if self.folds.has_tabs else self.money.badge

    def _on_room_tapped(self, point: Vector2) -> None:
        self.folds.fold()

    def _on_interact_pressed(self) -> None:
        self.folds.fold()
        self.interact_pressed.emit()

    def _on_close_pressed(self) -> None:
        self.close_pressed.emit()


def _grow(row: Control, count: int) -> None:
    """Copies the first child until there are enough. Spare ones are hidden, never freed."""
    while row.get_child_count() < count:
        row.add_child(row.get_child(0).duplicate(), True)
