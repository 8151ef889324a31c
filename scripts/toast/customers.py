"""The customers behind the counter. They only show what the rules say."""

import math
from typing import cast

from godot import Node3D, PackedScene, Vector2, Vector3, export, exposed

from scripts.common.event import Event
from scripts.toast.cast.customer import Customer
from scripts.toast.cast.walkway import Walkway
from scripts.toast.kitchen import Kitchen
from scripts.toast.rules.counter import WALK_IN_SECONDS, Counter
from scripts.toast.rules.orders import Order
from scripts.toast.rules.tips import Verdict
from scripts.toast.setting import Setting


@exposed
class Customers(Node3D):
    kitchen = export(Kitchen)
    """Its markers say where they walk and stand."""
    customer_scene = export(PackedScene)
    """A customer's body, which is given a look."""

    _counter: Counter
    _walkway: Walkway

    def __init__(self) -> None:
        super().__init__()
        self._customers: dict[int, Customer] = {}
        """By their order's number, from the start of the day until they are out."""
        self._places: dict[int, Vector3] = {}
        """Where each waits, from ordering until they set off with their plate."""

    def _physics_process(self, delta: float) -> None:
        for number, customer in list(self._customers.items()):
            if customer.is_gone:
                self._dismiss(number)
            elif customer.has_reacted and self._walkway.is_clear(customer.global_position, self._walkers()):
                customer.leave(self._walkway.to_exit(self._places.pop(number)))

    def begin(self, setting: Setting) -> None:
        """Makes the whole day's customers, so that none is made in the frame that they arrive."""
        for number in list(self._customers):
            self._dismiss(number)
        self._counter = setting.day.counter
        self._walkway = Walkway(self.kitchen.order, self.kitchen.finish)
        for order in self._counter.coming:
            customer = cast(Customer, self.customer_scene.instantiate())
            self.add_child(customer, True)
            customer.take_on(setting.cookbook.regular(order.guest.id), -self.kitchen.camera.rotation.x)
            self._customers[order.number] = customer

    def hear(self, event: Event) -> None:
        """Of the rules."""
        match event.name:
            case "arrived":
                self._customers[event.number("order")].appear(self._walkway.door)
                self._line_up(self._counter.queue[-1:], WALK_IN_SECONDS)
            case "called":
                self._customers[event.number("order")].mood = "ask"
            case "ordered":
                self._send_to_wait(event.number("order"))
                self._line_up(self._counter.queue, WALK_IN_SECONDS / 2.0)
            case "served":
                number = event.number("order")
                self._serve(next(each for each in self._counter.verdicts if each.order.number == number))

    def place_of(self, order: int) -> Vector3:
        """The middle of that customer. For one who is not in the shop, it is the door."""
        customer = self._customers.get(order)
        return customer.middle() if customer is not None and customer.visible else self._walkway.door

    def is_on_asker(self, point: Vector2) -> bool:
        """Whether a press there is on the customer who is asking at the counter."""
        asking = self._counter.asking
        return asking is not None and self._customers[asking.number].covers(point)

    def _line_up(self, orders: list[Order], seconds: float) -> None:
        """The first in the queue has that long to reach the counter."""
        for order in orders:
            customer, index = self._customers[order.number], self._counter.queue.index(order)
            steps = self._walkway.to_queue(customer.global_position, index)
            customer.go(steps, seconds if index == 0 else math.inf)

    def _send_to_wait(self, number: int) -> None:
        wanted = [place for other, place in self._places.items() if self._counter.ticket(other) is not None]
        self._places[number] = self._walkway.free_place(wanted, list(self._places.values()))
        customer = self._customers[number]
        customer.go(self._walkway.to_wait(customer.global_position, self._places[number]))

    def _serve(self, verdict: Verdict) -> None:
        number = verdict.order.number
        customer, place = self._customers[number], self._places[number]
        # A plate that was made ahead can be there before its customer is.
        if not customer.global_position.is_equal_approx(place):
            for other in [each for each, taken in self._places.items() if taken == place and each != number]:
                self._dismiss(other)
            customer.appear(place)
        customer.react(verdict)

    def _walkers(self) -> list[Vector3]:
        return [each.global_position for each in self._customers.values() if each.is_walking]

    def _dismiss(self, number: int) -> None:
        customer = self._customers.pop(number)
        customer.hide()
        customer.queue_free()
        if number in self._places:
            del self._places[number]
