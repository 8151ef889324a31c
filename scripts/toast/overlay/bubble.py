"""What the customer at the counter would like. A tap on it takes the order."""

from godot import Button, Control, Rect2, Vector2, Vector3, export, exposed, onready

from scripts.common.flourish import pop
from scripts.toast.overlay.checklist import extras_of
from scripts.toast.overlay.pictures import Pictures
from scripts.toast.rules.orders import Order
from scripts.toast.stations.sliding_camera import SlidingCamera

TAIL_INSET = 3.0
"""The tail covers this much of the bubble's edge."""


@exposed
class Bubble(Button):
    head_room = export(Vector2, default=Vector2(0.85, 1.1))
    """Metres across and up the screen that it keeps from the middle of the customer."""
    picture_side = export(float, default=44.0, range=(24.0, 96.0, 1.0))
    """Of each layer."""
    most_columns = export(int, default=5, range=(3, 9, 1))
    """A taller sandwich takes a second row."""

    stack = onready(Pictures, "%Stack")
    extras = onready(Pictures, "%Extras")
    margin = onready(Control, "%Margin")
    tail = onready(Control, "%Tail")

    def __init__(self) -> None:
        super().__init__()
        self._order: Order | None = None

    def speak(self, order: Order, middle: Vector3, camera: SlidingCamera) -> None:
        if order is not self._order:
            self._order = order
            self.stack.show_foods(order.recipe.stack)
            self.extras.show_foods(extras_of(order.recipe))
        if not self.visible:
            self.show()
            pop(self, 0.6)
        count = len(self.stack.foods)
        rows = 1 if count <= self.most_columns else 2
        self.stack.custom_minimum_size = Vector2((count + rows - 1) // rows, rows) * self.picture_side
        self.size = self.margin.get_combined_minimum_size()
        reach = self.head_room * self.get_viewport_rect().size.y / camera.size
        self._place(camera.point_of(middle), reach, camera.clear_area(False))

    def _place(self, middle: Vector2, reach: Vector2, area: Rect2) -> None:
        """Over their head, or beside it where the rail is in the way."""
        corner = middle - Vector2(self.size.x / 2.0, reach.y + self.size.y + self.tail.size.y)
        is_beside = corner.y < area.position.y and middle.x + reach.x + self.size.x <= area.end.x
        if is_beside:
            corner = middle + Vector2(reach.x, -reach.y / 2.0 - self.size.y / 2.0)
        self.position = corner.clamp(area.position, area.end - self.size)
        root = Vector2(TAIL_INSET, self.size.y / 2.0)
        if not is_beside:
            root = Vector2(middle.x - self.position.x, self.size.y - TAIL_INSET)
        self.tail.rotation_degrees = 90.0 if is_beside else 0.0
        self.tail.position = root - self.tail.pivot_offset
