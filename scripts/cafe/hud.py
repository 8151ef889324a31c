"""The panels round the edge of a shift."""

from typing import cast

from godot import Control, Label, PackedScene, ProgressBar, Signal, Vector2, export, exposed, onready, signal

from scripts.cafe import phrases
from scripts.cafe.rules.shift import Job, Shift
from scripts.cafe.ticket import Ticket
from scripts.common.text import say
from scripts.common.toasts import Toasts
from scripts.common.wording import clock, won


@exposed
class Hud(Control):
    interact_pressed: Signal[()] = signal()
    close_pressed: Signal[()] = signal()

    ticket_scene = export(PackedScene)
    """One row of the order list."""

    money = onready(Label, "%Money")
    sales = onready(Label, "%Sales")
    score = onready(Label, "%Score")
    satisfaction = onready(Label, "%Satisfaction")
    goal = onready(Label, "%Goal")
    progress = onready(Label, "%Progress")
    progress_bar = onready(ProgressBar, "%ProgressBar")
    time_left = onready(Label, "%TimeLeft")
    status = onready(Label, "%Status")
    tickets = onready(Control, "%Tickets")
    no_orders = onready(Label, "%NoOrders")
    offer = onready(Control, "%Offer")
    offered_job = onready(Label, "%OfferedJob")
    toasts = onready(Toasts, "%Toasts")

    def __init__(self) -> None:
        super().__init__()
        self._job: Job | None = None

    def show_shift(self, shift: Shift) -> None:
        """Everything that changes only with an event."""
        self.money.text = won(shift.takings.money)
        self.sales.text = won(shift.takings.sales)
        self.score.text = f"{shift.takings.score:,}"
        self.satisfaction.text = phrases.satisfaction(shift)
        self.goal.text = say("HUD_GOAL_DETAIL", {"goal": str(shift.terms.goal)})
        self.progress.text = phrases.progress(shift)
        self.progress_bar.value = shift.takings.served / shift.terms.goal
        self.status.text = phrases.status(shift)
        self.show_time(shift.time_left)
        self._show_tickets(shift)

    def show_time(self, seconds: float) -> None:
        self.time_left.text = clock(seconds)

    def show_offer(self, job: Job | None) -> None:
        """Names what the big button would do."""
        self.offer.visible = job is not None
        if job is not None and job is not self._job:
            self.offered_job.text = phrases.job_name(job)
        self._job = job

    def covers(self, point: Vector2) -> bool:
        """Whether a tap there would land on a panel or a button."""
        for node in self.find_children("*", "Control"):
            control = cast(Control, node)
            takes_taps = control.mouse_filter == Control.MOUSE_FILTER_STOP and control.is_visible_in_tree()
            if takes_taps and control.get_global_rect().has_point(point):
                return True
        return False

    def _show_tickets(self, shift: Shift) -> None:
        visits = shift.present()
        self.no_orders.visible = not visits
        self.tickets.visible = bool(visits)
        while self.tickets.get_child_count() < len(visits):
            self.tickets.add_child(self.ticket_scene.instantiate(), True)
        for index, child in enumerate(self.tickets.get_children()):
            ticket = cast(Ticket, child)
            ticket.visible = index < len(visits)
            if ticket.visible:
                ticket.show_visit(visits[index])

    def _on_interact_pressed(self) -> None:
        self.interact_pressed.emit()

    def _on_close_pressed(self) -> None:
        self.close_pressed.emit()
