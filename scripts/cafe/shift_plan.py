"""The menu and the timings, as a designer edits them."""

from godot import Resource, export, exposed

from scripts.cafe.drink import Drink
from scripts.cafe.rules.terms import (
    GOAL,
    LONGEST_GAP,
    MOST_PRESENT,
    PATIENCE_SECONDS,
    SHIFT_SECONDS,
    SHORTEST_GAP,
    Terms,
)
from scripts.common.icons import lend_icon


@exposed(tool=True)
class ShiftPlan(Resource):
    drinks = export(list[Drink])
    """The menu. Each customer wants one of these, by chance."""
    length = export(float, default=SHIFT_SECONDS, range=(30.0, 600.0, 5.0))
    """Seconds in a shift."""
    goal = export(int, default=GOAL, range=(1, 30, 1))
    """Serving this many customers wins the shift."""
    most_present = export(int, default=MOST_PRESENT, range=(1, 8, 1))
    """The most customers in the cafe at once."""
    shortest_gap = export(float, default=SHORTEST_GAP, range=(1.0, 60.0, 0.5))
    """The fewest seconds between two arrivals."""
    longest_gap = export(float, default=LONGEST_GAP, range=(1.0, 60.0, 0.5))
    """The most seconds between two arrivals, while there is room."""
    patience = export(float, default=PATIENCE_SECONDS, range=(5.0, 180.0, 1.0))
    """Seconds that a customer waits after ordering."""
    starting_money = export(int, default=0, range=(0, 1000000, 100))
    """Won in the till at opening time."""

    def terms(self, seats: int) -> Terms:
        return Terms(
            prices={drink.id: drink.price for drink in self.drinks},
            seats=seats,
            length=self.length,
            goal=self.goal,
            most_present=self.most_present,
            shortest_gap=self.shortest_gap,
            longest_gap=self.longest_gap,
            patience=self.patience,
            starting_money=self.starting_money,
        )

    def drink_named(self, drink_id: str) -> Drink:
        return self.drinks[[drink.id for drink in self.drinks].index(drink_id)]

    def lend_icons(self) -> None:
        for drink in self.drinks:
            if drink.icon is not None:
                lend_icon(drink.id, drink.icon)

    def faults(self) -> list[str]:
        drinks = [drink for drink in self.drinks if drink is not None]
        found = [fault for drink in drinks for fault in drink.faults()]
        if not drinks or len(drinks) < len(self.drinks):
            found.append(f"Drinks in {self.resource_path} needs at least one drink, and no empty slot.")
        ids = [drink.id for drink in drinks]
        for repeated in sorted({drink_id for drink_id in ids if ids.count(drink_id) > 1}):
            found.append(f"Two drinks have the ID {repeated}. Give each its own.")
        if self.shortest_gap > self.longest_gap:
            found.append(f"Shortest Gap in {self.resource_path} is longer than Longest Gap.")
        return found
