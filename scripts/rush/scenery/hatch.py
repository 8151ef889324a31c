"""The counter on which the cook leaves the meals."""

from godot import Node3D, Vector3, exposed, onready

from scripts.common.bounce import bounce, reveal_first
from scripts.common.mistakes import Mistake, missing_parts
from scripts.common.settings import motion
from scripts.rush.fixture import Fixture

SWINGS = [0.45, -0.38, 0.28, -0.18, 0.0]
"""In radians."""
SWING_SECONDS = 0.08


@exposed(tool=True)
class Hatch(Fixture):
    meals = onready(Node3D, "Meals")
    bell = onready(Node3D, "Bell")

    def find_mistakes(self) -> list[Mistake]:
        return missing_parts(self, {"Meals": "Node3D", "Bell": "Node3D"})

    def show_meals(self, count: int) -> None:
        reveal_first(self.meals, count)

    def place_of_meal(self, index: int) -> Vector3:
        meal = self.meals.get_child(min(index, self.meals.get_child_count() - 1))
        assert isinstance(meal, Node3D)
        return meal.global_position

    def ring(self) -> None:
        if motion.is_reduced():
            return
        bounce(self.bell, 1.6)
        swinging = self.create_tween()
        for angle in SWINGS:
            swinging.tween_property(self.bell, "rotation:z", angle, SWING_SECONDS)
