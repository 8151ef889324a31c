"""A prop that comes, or goes, with an upgrade."""

from typing import cast

from godot import export, exposed, load

from scripts.common.mistakes import Mistake
from scripts.common.prop import Prop
from scripts.toast.cookbook import Cookbook

COOKBOOK = "res://assets/toast/cookbook.tres"


@exposed(tool=True)
class UpgradeProp(Prop):
    """One that is hidden in the editor still shows whenever it is due."""

    upgrade = export(str, default="")
    """The id of the equipment that brings it."""
    rank = export(int, default=1, range=(0, 9, 1))
    """The number of purchases that brings it: 0 for what is there before any."""
    last_rank = export(int, default=9, range=(0, 9, 1))
    """Any more purchases take it away again."""

    def find_mistakes(self) -> list[Mistake]:
        known = [each.id for each in cast(Cookbook, load(COOKBOOK)).equipment if each is not None]
        text = f'There is no upgrade "{self.upgrade}". The cookbook has: {", ".join(known)}.'
        return [] if self.upgrade in known else [Mistake(self, text)]

    def furnish(self, ranks: dict[str, int]) -> None:
        self.visible = self.rank <= ranks.get(self.upgrade, 0) <= self.last_rank
