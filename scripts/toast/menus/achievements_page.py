"""Everything that there is to aim for."""

from typing import cast

from godot import exposed

from scripts.toast.cookbook import Cookbook
from scripts.toast.menus.achievement_row import AchievementRow
from scripts.toast.menus.page import Page
from scripts.toast.rules.career import Career


@exposed
class AchievementsPage(Page):
    def show_career(self, cookbook: Cookbook, career: Career) -> None:
        achievements = cookbook.achievements
        for index, row in enumerate(self.rows(len(achievements))):
            cast(AchievementRow, row).show_achievement(achievements[index], career)
        self.show_tally(len([each for each in achievements if each.is_earned_by(career)]), len(achievements))
