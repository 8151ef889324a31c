"""One achievement, and how near it is."""

from godot import Control, Label, ProgressBar, exposed, onready

from scripts.common.text import say
from scripts.common.wording import won
from scripts.toast.achievement import Achievement
from scripts.toast.menus import phrases
from scripts.toast.menus.entry import Entry
from scripts.toast.rules.career import Career, Tally


@exposed
class AchievementRow(Entry):
    progress = onready(Control, "%Progress")
    bar = onready(ProgressBar, "%Bar")
    figure = onready(Label, "%Figure")
    tick = onready(Control, "%Tick")

    def show_achievement(self, achievement: Achievement, career: Career) -> None:
        is_earned, count = achievement.is_earned_by(career), career.count_of(achievement.tally)
        goal = won(achievement.goal) if achievement.tally is Tally.TIPS else f"{achievement.goal:,}"
        detail = say(f"TOAST_ACHIEVEMENT_{achievement.id.upper()}_DETAIL", {"goal": goal})
        self.show_entry(achievement.icon, say(phrases.achievement_key(achievement)), detail, is_earned)
        self.theme_type_variation = "MintTile" if is_earned else "Row"
        self.tick.visible = is_earned
        self.progress.visible = not is_earned
        self.bar.ratio = count / achievement.goal
        self.figure.text = phrases.share(count, achievement.goal)
