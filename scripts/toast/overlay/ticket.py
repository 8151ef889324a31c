"""One order on the rail."""

from godot import Control, TextureRect, exposed, onready

from scripts.common.flourish import pop
from scripts.common.icons import icon
from scripts.toast.overlay.checklist import extras_of, stage_of
from scripts.toast.overlay.pictures import Pictures
from scripts.toast.overlay.portrait import Portrait
from scripts.toast.rules.moves import Station
from scripts.toast.rules.orders import Order
from scripts.toast.setting import Setting


@exposed
class Ticket(Control):
    portrait = onready(Portrait, "%Portrait")
    stack = onready(Pictures, "%Stack")
    extras = onready(Pictures, "%Extras")
    special = onready(Control, "%Special")
    stage = onready(TextureRect, "%Stage")
    ring = onready(Control, "%Ring")

    def __init__(self) -> None:
        super().__init__()
        self.number = 0
        """Its order's, or 0 while it is spare."""

    def write(self, order: Order, setting: Setting) -> None:
        self.number = order.number
        self.portrait.show_regular(setting.cookbook.regular(order.guest.id))
        # The top slice is the same as the bottom one, and its room makes the others larger.
        self.stack.show_foods(order.recipe.stack[:-1])
        self.extras.show_foods(extras_of(order.recipe))
        self.special.visible = order.recipe.special != ""
        self.show()
        pop(self, 0.5)

    def show_progress(self, order: Order, setting: Setting, is_selected: bool) -> None:
        station = stage_of(setting.day, order)
        self.stage.visible = station is not Station.BUILD
        self.stage.texture = icon(f"station_{station.name.lower()}")
        self.ring.visible = is_selected

    def tear_off(self) -> None:
        self.number = 0
        self.hide()
