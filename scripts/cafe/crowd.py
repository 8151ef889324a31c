"""The customers on stage, kept in step with the rules."""

from typing import cast

from godot import Node3D, PackedScene, Signal, export, exposed, signal

from scripts.cafe.customer import Customer
from scripts.cafe.room import Room
from scripts.cafe.rules.visit import Visit
from scripts.common.mistakes import Mistake, mistakes_in


@exposed
class Crowd(Node3D):
    customer_sat_down: Signal[int] = signal()
    customer_stepped: Signal[()] = signal()
    customer_vanished: Signal[()] = signal()

    customer_scene = export(PackedScene)
    """A customer's body."""
    room = export(Room)
    """Where they walk and sit."""
    cat = export(Node3D)
    """Whom they step around."""

    def __init__(self) -> None:
        super().__init__()
        self._is_talking = True
        self._first_look = 0

    def find_mistakes(self) -> list[Mistake]:
        return [Mistake(self, fault) for fault in mistakes_in(self.customer_scene)]

    def customers(self) -> list[Customer]:
        return [cast(Customer, child) for child in self.get_children()]

    def admit(self, visit: Visit) -> None:
        customer = cast(Customer, self.customer_scene.instantiate())
        customer.is_talking = self._is_talking
        customer.sat_down.connect(self._on_sat_down)
        customer.stepped.connect(self._on_stepped)
        customer.vanished.connect(self._on_vanished)
        self.add_child(customer, True)
        # Dogs and cats alternate, so each species moves on one look for every two customers.
        customer.dress(visit, self._first_look + (visit.customer - 1) // 2)
        table = self.room.tables[visit.seat]
        door = self.room.door_for(visit.customer)
        customer.walk_in(visit, table, door, self.room.path(door, table.approach.global_position), self.cat)

    def see_off(self, visit: Visit, cup: PackedScene) -> None:
        for customer in self.customers():
            if customer.visit is visit:
                customer.enjoy(cup)

    def walk_out(self, visit: Visit) -> None:
        for customer in self.customers():
            if customer.visit is visit:
                door = self.room.door_for(visit.customer)
                customer.walk_out(self.room.path(customer.table.approach.global_position, door))

    def let_talk(self, is_talking: bool) -> None:
        self._is_talking = is_talking
        for customer in self.customers():
            customer.is_talking = is_talking

    def clear(self, first_look: int) -> None:
        """`first_look` picks who comes next, as one shift is too short to meet the whole town."""
        self._first_look = first_look
        for customer in self.customers():
            self.remove_child(customer)
            customer.queue_free()

    def _on_sat_down(self, customer: int) -> None:
        self.customer_sat_down.emit(customer)

    def _on_stepped(self) -> None:
        self.customer_stepped.emit()

    def _on_vanished(self) -> None:
        self.customer_vanished.emit()
