"""Shares the safe area out between the room, the board and the HUD's bars."""

import math

from godot import Control, HBoxContainer, Object, Rect2, Signal, Vector2, export, exposed, signal


@exposed
class Spaces(HBoxContainer):
    """The layout shows one of the board's two places."""

    changed: Signal[Rect2, Rect2, Rect2] = signal()
    """The room, the board and the close-up."""

    room = export(Control)
    """For the room, while the board is in play."""
    board_below = export(Control)
    """For the board, on an upright screen."""
    board_beside = export(Control)
    """For the board, in a wide window."""
    close_up = export(Control)
    """For the room, while the camera is in the restaurant."""
    least_room = export(float, default=165.0, range=(100.0, 400.0, 5.0))
    """On a short upright screen the room shrinks to this height before the board does."""
    finger_board = export(float, default=530.0, range=(300.0, 800.0, 5.0))
    """The height of a board whose cells suit a finger."""
    board_shape = export(float, default=0.9, range=(0.5, 1.5, 0.01))
    """The width of its space over the height, beside the room. What the board leaves shows the kitchen."""

    def __init__(self) -> None:
        super().__init__()
        self._announced: list[Rect2] = []

    def _ready(self) -> None:
        # A notch that changes sides moves only the safe area.
        area = self.get_parent_control()
        for place in [area, self.room, self.board_below, self.board_beside, self.close_up]:
            place.item_rect_changed.connect(self._share_out, Object.CONNECT_DEFERRED)
        self.call_deferred("_share_out")

    def _share_out(self) -> None:
        area, column = self.get_parent_area_size(), self.board_below.get_parent_control()
        bars = column.get_combined_minimum_size() - self.board_below.custom_minimum_size
        # A container drops fractions. One left in would come back in `bars`, and the layout never settle.
        height = math.floor(min(self.finger_board, area.y - bars.y - self.least_room))
        self.board_below.custom_minimum_size = Vector2(0, max(height, 0) if self.board_below.visible else 0)
        spare_width = area.x - bars.x - self.get_theme_constant("separation")
        self.board_beside.custom_minimum_size = Vector2(
            max(min(area.y * self.board_shape, spare_width), 0.0), 0.0
        )
        board = self.board_below if self.board_below.visible else self.board_beside
        boxes = [self.room.get_global_rect(), board.get_global_rect(), self.close_up.get_global_rect()]
        if boxes != self._announced and all(box.has_area() for box in boxes):
            self._announced = boxes
            self.changed.emit(boxes[0], boxes[1], boxes[2])
