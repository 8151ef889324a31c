"""The button for one style or layout: its swatch or plan over its name, and a tick once it is chosen."""

from godot import Button, Color, Control, Vector2, exposed, onready

from scripts.common.flourish import pop
from scripts.merge.story.floor_plan import FloorPlan


@exposed
class Choice(Button):
    swatch = onready(Control, "%Swatch")
    main = onready(Control, "%Main")
    trim = onready(Control, "%Trim")
    plan = onready(FloorPlan, "%Plan")
    tick = onready(Control, "%Tick")

    def show_style(self, name_key: str, colours: list[Color]) -> None:
        self.text = name_key
        self.swatch.visible = len(colours) > 0
        self.plan.hide()
        if colours:
            self.main.self_modulate = colours[0]
            self.trim.self_modulate = colours[-1]

    def show_layout(self, name_key: str, tables: list[Vector2]) -> None:
        self.text = name_key
        self.swatch.hide()
        self.plan.lay_out(tables)
        self.plan.show()

    def mark(self, is_chosen: bool) -> None:
        self.set_pressed_no_signal(is_chosen)
        if is_chosen and not self.tick.visible:
            pop(self.tick)
        self.tick.visible = is_chosen
