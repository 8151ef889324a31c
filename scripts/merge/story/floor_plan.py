"""A layout seen from above: a dot for each table."""

from godot import Color, Control, Rect2, StyleBox, Vector2, export, exposed


@exposed
class FloorPlan(Control):
    floor = export(StyleBox)
    """Under the tables."""
    table_colour = export(Color, default=Color(0.42, 0.26, 0.19))
    """Of the dots."""
    table_radius = export(float, default=6.5, range=(2.0, 12.0, 0.5))
    """In units of the canvas."""

    def __init__(self) -> None:
        super().__init__()
        self._tables: list[Vector2] = []

    def _draw(self) -> None:
        self.draw_style_box(self.floor, Rect2(Vector2.ZERO, self.size))
        for table in self._tables:
            self.draw_circle(table * self.size, self.table_radius, self.table_colour, True, -1.0, True)

    def lay_out(self, tables: list[Vector2]) -> None:
        """From 0 to 1, rightwards and towards the front."""
        self._tables = tables
        self.queue_redraw()
