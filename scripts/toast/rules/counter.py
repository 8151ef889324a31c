"""The customers: on their way, in the queue, waiting with a ticket on the rail, and served."""

from scripts.common.journal import Journal
from scripts.toast.rules import loyalty, tips
from scripts.toast.rules.dishes import Plate
from scripts.toast.rules.heat import Zone
from scripts.toast.rules.marks import VIP_STRICTNESS, Standard, marks_of
from scripts.toast.rules.moves import Refusal
from scripts.toast.rules.orders import Order
from scripts.toast.rules.terms import Terms
from scripts.toast.rules.tips import Verdict

LONGEST_QUEUE = 3
RAIL_LENGTH = 4
QUIET_GAP = 1.0
"""Seconds until the next customer, once the shop is empty."""
WALK_IN_SECONDS = 1.5


class Counter:
    def __init__(self, terms: Terms, orders: list[Order], journal: Journal) -> None:
        self.coming = orders
        self.queue: list[Order] = []
        self.tickets: list[Order] = []
        self.verdicts: list[Verdict] = []
        self.loyalty = dict(terms.loyalty)
        self._terms = terms
        self._journal = journal
        self._until_next = QUIET_GAP
        self._until_at_counter = 0.0

    @property
    def asking(self) -> Order | None:
        """The first in the queue, once they have reached the counter."""
        return self.queue[0] if self.queue and self._until_at_counter <= 0.0 else None

    @property
    def is_teaching(self) -> bool:
        return self._terms.is_lesson and not self.verdicts

    @property
    def has_served_all(self) -> bool:
        return not (self.coming or self.queue or self.tickets)

    def advance(self, seconds: float) -> None:
        self._walk_up(seconds)
        if not self.queue and not self.tickets:
            self._until_next = min(self._until_next, QUIET_GAP)
        elif self.is_teaching:
            return
        self._until_next -= seconds
        if self._until_next <= 0.0 and self.coming and self._has_room_for(self.coming[0]):
            self._let_in(self.coming.pop(0))

    def ticket(self, number: int) -> Order | None:
        return next((order for order in self.tickets if order.number == number), None)

    def refusal_to_take(self) -> Refusal | None:
        if self.asking is None:
            return Refusal.NOBODY_WAITING
        return Refusal.RAIL_FULL if len(self.tickets) >= RAIL_LENGTH else None

    def take_order(self) -> None:
        order = self.queue.pop(0)
        order.taken_at = self._journal.time
        self.tickets.append(order)
        self._until_at_counter = WALK_IN_SECONDS / 2.0
        recipe = order.recipe
        details: dict[str, int | float | str] = {"order": order.number, "guest": order.guest.id}
        details.update({"stack": " ".join(recipe.stack), "slicing": recipe.slicing.value})
        details.update({"garnish": recipe.garnish, "cut": recipe.cut, "seasoning": recipe.seasoning})
        details["special"] = recipe.special
        self._journal.note("ordered", details)

    def serve(self, order: Order, plate: Plate, zone: Zone) -> None:
        guest, perks = order.guest, self._terms.perks
        standard = Standard(zone, perks.centring_slack, VIP_STRICTNESS if guest.is_vip else 1.0)
        marks = marks_of(plate, order.recipe, standard)
        points = self.loyalty.get(guest.id, 0)
        self.loyalty[guest.id] = points + loyalty.points_for(marks.score)
        before, hearts = loyalty.hearts_of(points), loyalty.hearts_of(self.loyalty[guest.id])
        tip = tips.tip_for(tips.full_tip(order, before) * perks.tips, marks.score)
        speed_tip = tips.speed_tip_for(tip, self._journal.time - order.taken_at)
        self.tickets.remove(order)
        self.verdicts.append(Verdict(order, marks, tip + speed_tip, speed_tip, hearts, hearts > before))
        details: dict[str, int | float | str] = {
            "order": order.number,
            "guest": guest.id,
            "score": marks.score,
        }
        for part, mark in marks.parts.items():
            details[part] = mark
        details.update({"stars": marks.stars, "tip": tip + speed_tip, "speed_tip": speed_tip})
        self._journal.note("served", details)
        if hearts > before:
            self._journal.note("befriended", {"guest": guest.id, "hearts": hearts})

    def _walk_up(self, seconds: float) -> None:
        if self.queue and self.asking is None:
            self._until_at_counter -= seconds
            if self._until_at_counter <= 0.0:
                self._journal.note("called", {"order": self.queue[0].number})

    def _has_room_for(self, order: Order) -> bool:
        """A guest who comes twice in a day has gone out first."""
        is_inside = any(each.guest is order.guest for each in self.queue + self.tickets)
        return len(self.queue) < LONGEST_QUEUE and not is_inside

    def _let_in(self, order: Order) -> None:
        if not self.queue:
            self._until_at_counter = WALK_IN_SECONDS
        self.queue.append(order)
        self._until_next = self._terms.crowd.gap
        guest = order.guest
        self._journal.note("arrived", {"order": order.number, "guest": guest.id, "vip": int(guest.is_vip)})
