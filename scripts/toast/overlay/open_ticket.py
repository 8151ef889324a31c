"""The selected ticket, large, with a tick on all that is right so far."""

from godot import Control, Label, PanelContainer, exposed, onready

from scripts.common.flourish import pop
from scripts.toast.overlay.checklist import checklist_of, extras_of
from scripts.toast.overlay.pictures import Pictures
from scripts.toast.overlay.portrait import Portrait
from scripts.toast.setting import Setting


@exposed
class OpenTicket(PanelContainer):
    title = onready(Label, "%Title")
    portrait = onready(Portrait, "%Portrait")
    special = onready(Control, "%Special")
    stack = onready(Pictures, "%Stack")
    extras = onready(Pictures, "%Extras")

    def __init__(self) -> None:
        super().__init__()
        self.number = 0
        """Its order's, or 0 while there is none."""

    def show_order(self, number: int, setting: Setting) -> None:
        order = setting.day.counter.ticket(number)
        if order is None:
            self.number = 0
            return
        if number != self.number:
            pop(self, 0.9)
        self.number = number
        recipe, checklist = order.recipe, checklist_of(setting.day, order)
        row = f"SPECIAL_{recipe.special}" if recipe.special else f"GUEST_{order.guest.id}"
        self.title.text = f"TOAST_{row.upper()}"
        self.special.visible = recipe.special != ""
        self.portrait.show_regular(setting.cookbook.regular(order.guest.id))
        self.stack.show_foods(recipe.stack, checklist.stack)
        self.extras.show_foods(extras_of(recipe), checklist.extras)
