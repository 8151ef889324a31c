"""Everyone who comes, or one day will."""

from typing import cast

from godot import exposed

from scripts.toast.cookbook import Cookbook
from scripts.toast.menus.page import Page
from scripts.toast.menus.regular_row import RegularRow
from scripts.toast.rules.career import Career
from scripts.toast.rules.loyalty import hearts_of


@exposed
class RegularsPage(Page):
    def show_career(self, cookbook: Cookbook, career: Career) -> None:
        rank = cookbook.rank_of(career)
        regulars = sorted(cookbook.regulars, key=lambda regular: regular.rank)
        for index, row in enumerate(self.rows(len(regulars))):
            regular = regulars[index]
            cast(RegularRow, row).show_regular(regular, rank, hearts_of(career.loyalty.get(regular.id, 0)))
        self.show_tally(len([regular for regular in regulars if regular.rank <= rank]), len(regulars))
