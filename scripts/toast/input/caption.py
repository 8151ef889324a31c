"""The line above the tray: a food's name, and the controls. Fingers get those only when they seem lost."""

from godot import InputEvent, InputEventMouseMotion, Label, PanelContainer, Vector2, export, exposed, onready

from scripts.common.input.hint import Hint
from scripts.common.text import say
from scripts.toast.input.aim import Aim
from scripts.toast.input.carrier import Carrier
from scripts.toast.input.keys import Keys
from scripts.toast.input.target import KNIFE, TOP_PIECE, Kind, Target
from scripts.toast.rules.moves import Station


@exposed
class Caption(PanelContainer):
    carrier = export(Carrier)
    """Has what is in hand."""
    keys = export(Keys)
    """Have the selection."""
    help_seconds = export(float, default=2.5, range=(0.5, 6.0, 0.1))
    """How long it answers a tap that did nothing."""
    gap = export(float, default=4.0, range=(0.0, 20.0, 1.0))
    """Between it and the tray."""
    name_room = export(float, default=140.0, range=(0.0, 300.0, 5.0))
    """The width that the controls leave for a food's name, before they wrap."""

    food_name = onready(Label, "%FoodName")
    hint = onready(Hint, "%Hint")

    def __init__(self) -> None:
        super().__init__()
        self._mouse = -Vector2.ONE
        self._help = ""
        self._tapped_food = ""
        self._help_left = 0.0

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseMotion) and event.device != InputEvent.DEVICE_ID_EMULATION:
            self._mouse = event.position

    def _process(self, delta: float) -> None:
        self._help_left -= delta
        if self.keys.selection is None:
            self.hide()
            return
        aim = self.carrier.aim
        food, topic = self._food(aim), self._topic(aim)
        self.visible = food != "" or topic != ""
        self.food_name.visible, self.hint.visible = food != "", topic != ""
        if food:
            self.food_name.text = say(f"TOAST_FOOD_{food.upper()}")
        if topic:
            self.hint.show_topic(topic)
        if self.visible:
            self._place(food if topic == "" else "", aim)

    def help_with(self, target: Target | None) -> None:
        """It was tapped, to no effect. None is the bare counter."""
        self._help_left = self.help_seconds
        self._tapped_food = "" if target is None else target.food
        if target is None:
            self._help = "WORKTOP"
        elif target == KNIFE:
            self._help = "SLICING"
        elif target.kind is Kind.FOOD and self.carrier.aim.station is Station.BUILD:
            self._help = "CENTRING"
        else:
            self._help = "PLACING"

    def _food(self, aim: Aim) -> str:
        held, selection = self.carrier.held, self.keys.selection
        if held is not None:
            return held.food if self.keys.is_in_use else ""
        if self.keys.is_in_use:
            return "" if selection is None or selection.target is None else selection.target.food
        return self._tapped_food if self._help_left > 0.0 else aim.tray.food_at(self._mouse)

    def _topic(self, aim: Aim) -> str:
        held = self.carrier.held
        if not self.keys.is_in_use:
            if held is not None:
                self._help_left = 0.0
            return "STACKING" if held == TOP_PIECE else self._help if self._help_left > 0.0 else ""
        if held is None:
            return "STACKING" if aim.station is Station.BUILD else "WORKTOP"
        return "SLICING" if held == KNIFE else "CENTRING" if self.keys.is_aiming else "PLACING"

    def _place(self, over_food: str, aim: Aim) -> None:
        room = aim.kitchen.camera.clear_area(aim.tray.visible)
        across = aim.tray.box_of(over_food).get_center().x if over_food else room.get_center().x
        font, font_size = self.hint.get_theme_font("font"), self.hint.get_theme_font_size("font_size")
        unbroken = font.get_string_size(self.hint.text, font_size=font_size).x + self.gap
        self.hint.custom_minimum_size = Vector2(min(unbroken, room.size.x - self.name_room), 0.0)
        self.reset_size()
        foot = room.end.y - self.gap
        self.position = Vector2(max(across - self.size.x / 2.0, room.position.x), foot - self.size.y)
