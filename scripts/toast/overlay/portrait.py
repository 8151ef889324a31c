"""A customer's face, crowned if they are a VIP."""

from godot import Control, TextureRect, exposed, onready

from scripts.common.icons import icon
from scripts.toast.regular import Regular


@exposed
class Portrait(TextureRect):
    crown = onready(Control, "%Crown")

    def show_regular(self, regular: Regular) -> None:
        self.texture = icon(f"face_{regular.id}") if regular.portrait is None else regular.portrait
        self.crown.visible = regular.is_vip
