"""The board behind the bar."""

from typing import cast

from godot import Engine, Label3D, Node, Vector2, Vector3, export, exposed

from scripts.cafe import phrases
from scripts.cafe.drink import Drink
from scripts.cafe.shift_plan import ShiftPlan
from scripts.common.mistakes import Mistake, missing_parts
from scripts.common.prop import Prop
from scripts.common.wording import won

GAP = 0.2
"""The least room between a name and its price, in metres."""
PARTS = {"%Names": "Label3D", "%Prices": "Label3D"}


@exposed(tool=True)
class MenuBoard(Prop):
    plan = export(ShiftPlan)
    """The menu that the board shows in the editor, and checks."""
    writing_area = export(Vector2, default=Vector2(2.8, 0.95))
    """Metres of slate for the list. Longer names, or more drinks, are written smaller."""

    def _notification(self, what: int) -> None:
        if not Engine.is_editor_hint():
            return
        # The preview must not be saved, or the scene would change with every price.
        if what == Node.NOTIFICATION_EDITOR_PRE_SAVE and not missing_parts(self, PARTS):
            self.show_menu([])
        elif what in (Node.NOTIFICATION_EDITOR_POST_SAVE, Node.NOTIFICATION_TRANSLATION_CHANGED):
            self.preview()

    def find_mistakes(self) -> list[Mistake]:
        faults = (
            ["It needs a Plan, such as assets/cafe/shift_plan.tres."]
            if self.plan is None
            else self.plan.faults()
        )
        return missing_parts(self, PARTS) + [Mistake(self, fault) for fault in faults]

    def preview(self) -> None:
        """Called in the editor, after each edit."""
        if self.plan is not None and not missing_parts(self, PARTS):
            self.show_menu([drink for drink in self.plan.drinks if drink is not None])

    def show_menu(self, drinks: list[Drink]) -> None:
        names, prices = cast(Label3D, self.get_node("%Names")), cast(Label3D, self.get_node("%Prices"))
        names.text = "\n".join(phrases.drink_name(drink.id) for drink in drinks)
        prices.text = "\n".join(won(drink.price) for drink in drinks)
        width = _size_of(names).x + _size_of(prices).x
        fit = min(1.0, (self.writing_area.x - GAP) / width, self.writing_area.y / _size_of(names).y)
        names.scale = Vector3.ONE * fit
        prices.scale = Vector3.ONE * fit


def _size_of(label: Label3D) -> Vector2:
    pixels = label.font.get_multiline_string_size(label.text, label.horizontal_alignment, -1, label.font_size)
    spacing = label.line_spacing * label.text.count("\n")
    return (pixels + Vector2(0.0, spacing)).max(Vector2.ONE) * label.pixel_size
