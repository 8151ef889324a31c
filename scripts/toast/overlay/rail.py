"""The tickets, oldest first. They move on physics ticks, since presses are tested against them."""

import math

from godot import Control, Rect2, Vector2, export, exposed, onready

from scripts.common.settings import motion
from scripts.toast.overlay.ticket import Ticket
from scripts.toast.rules.counter import RAIL_LENGTH
from scripts.toast.setting import Setting

CARRIED_Z = 8


@exposed
class Rail(Control):
    gap = export(float, default=6.0, range=(0.0, 24.0, 1.0))
    """Between two tickets."""
    widest = export(float, default=2.0, range=(1.0, 3.0, 0.05))
    """A ticket's width, in heights, where the rail has room."""
    briskness = export(float, default=18.0, range=(4.0, 40.0, 0.5))
    """How quickly a ticket slides to its place."""

    holder = onready(Control, "%Tickets")

    def __init__(self) -> None:
        super().__init__()
        self.hung: list[Ticket] = []
        self._carried = 0
        self._finger = Vector2.ZERO

    def clear(self) -> None:
        for ticket in self.hung:
            ticket.tear_off()
        self.hung = []
        self._carried = 0

    def show_tickets(self, setting: Setting, selected: int) -> None:
        counter = setting.day.counter
        for ticket in self.hung:
            if counter.ticket(ticket.number) is None:
                ticket.tear_off()
        self.hung = [ticket for ticket in self.hung if ticket.number != 0]
        for place, order in enumerate(counter.tickets):
            if place == len(self.hung):
                self._hang().write(order, setting)
            self.hung[place].show_progress(order, setting, order.number == selected)

    def follow(self, delta: float) -> None:
        share = 1.0 if motion.is_reduced() else 1.0 - math.exp(-self.briskness * delta)
        for place, ticket in enumerate(self.hung):
            box, is_carried = self.box_of(place), ticket.number == self._carried
            ticket.size = box.size
            ticket.z_index = CARRIED_Z if is_carried else 0
            if is_carried:
                # Above the finger, which would hide it.
                ticket.position = self._finger - self.global_position - box.size * Vector2(0.5, 0.9)
            else:
                ticket.position = ticket.position.lerp(box.position, share)

    def box_of(self, place: int) -> Rect2:
        """From the rail's own corner."""
        width = min((self.size.x + self.gap) / RAIL_LENGTH - self.gap, self.size.y * self.widest)
        return Rect2(place * (width + self.gap), 0.0, width, self.size.y)

    def ticket_at(self, point: Vector2) -> int:
        for place, ticket in enumerate(self.hung):
            if self.box_of(place).grow(self.gap / 2.0).has_point(point - self.global_position):
                return ticket.number
        return 0

    def point_of(self, order: int) -> Vector2:
        place = next((index for index, ticket in enumerate(self.hung) if ticket.number == order), 0)
        return self.global_position + self.box_of(place).get_center()

    def carry(self, order: int, point: Vector2) -> None:
        self._carried, self._finger = order, point

    def _hang(self) -> Ticket:
        ticket = next(
            each for each in self.holder.get_children() if isinstance(each, Ticket) and each.number == 0
        )
        box = self.box_of(len(self.hung))
        ticket.position, ticket.size = box.position, box.size
        self.hung.append(ticket)
        return ticket

    def _on_resized(self) -> None:
        for place, ticket in enumerate(self.hung):
            ticket.position = self.box_of(place).position
