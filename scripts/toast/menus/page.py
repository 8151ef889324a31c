"""A scrolling list under a heading."""

from godot import Control, Label, PackedScene, ScrollContainer, export, exposed, onready

from scripts.common.pool import show_copies
from scripts.toast.menus import phrases
from scripts.toast.menus.career_card import CareerCard


@exposed
class Page(CareerCard):
    row_scene = export(PackedScene)
    """One is made for each thing in the list."""

    scroll = onready(ScrollContainer, "%Scroll")
    grid = onready(Control, "%Grid")
    tally = onready(Label, "%Tally")

    def present(self) -> None:
        super().present()
        self.scroll.scroll_vertical = 0

    def rows(self, count: int) -> list[Control]:
        rows = show_copies(self.grid, self.row_scene, count)
        self.first_focus = rows[0]
        return rows

    def show_tally(self, count: int, total: int) -> None:
        self.tally.text = phrases.share(count, total)
