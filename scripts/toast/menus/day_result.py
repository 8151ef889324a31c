"""How the day or the challenge went."""

from godot import AnimationPlayer, Button, Control, Label, Signal, Timer, exposed, onready, signal

from scripts.common.counter import Counter
from scripts.common.flourish import pop
from scripts.common.shield import Shield
from scripts.common.text import plain, say
from scripts.common.wording import without_glue
from scripts.toast.cookbook import Cookbook
from scripts.toast.menus import news, phrases
from scripts.toast.menus.career_card import CareerCard
from scripts.toast.menus.rank_panel import RankPanel
from scripts.toast.menus.scoreboard import Scoreboard
from scripts.toast.rules.career import Career
from scripts.toast.rules.terms import STAR_MEAN
from scripts.toast.setting import CHALLENGE, Setting


@exposed
class DayResult(CareerCard):
    next_pressed: Signal[int] = signal()
    again_pressed: Signal[int] = signal()
    """Like `next_pressed`, it carries the day to play."""
    page_pressed: Signal[str] = signal()
    share_pressed: Signal[()] = signal()
    counted: Signal[()] = signal()
    star_landed: Signal[()] = signal()
    ranked_up: Signal[()] = signal()
    achieved: Signal[()] = signal()

    heading = onready(Label, "%Heading")
    detail = onready(Label, "%Detail")
    wallet = onready(Counter, "%Wallet")
    cheer = onready(Control, "%Cheer")
    rays = onready(Control, "%Rays")
    scoreboard = onready(Scoreboard, "%Scoreboard")
    rank_panel = onready(RankPanel, "%RankPanel")
    record = onready(Control, "%Record")
    record_words = onready(Label, "%RecordWords")
    awards = onready(Control, "%Awards")
    award_words = onready(Label, "%AwardWords")
    upgrades = onready(Button, "%Upgrades")
    onward = onready(Button, "%Next")
    share = onready(Button, "%Share")
    shield = onready(Shield, "%Shield")
    beat = onready(Timer, "%Beat")
    animations = onready(AnimationPlayer, "%Animations")

    _setting: Setting
    _banked: Career

    def __init__(self) -> None:
        super().__init__()
        self._is_relaxed = False
        self._to_celebrate: list[Control] = []

    def show_day(self, setting: Setting, banked: Career, is_relaxed: bool) -> None:
        self._setting, self._banked, self._is_relaxed = setting, banked, is_relaxed
        is_challenge = setting.number == CHALLENGE
        for part in [self.rank_panel, self.upgrades, self.onward]:
            part.visible = not is_challenge
        self.record.visible = is_challenge
        self.share.visible = is_challenge
        self.first_focus = self.share if is_challenge else self.onward
        # The last entrance may have been cut short.
        self.shield.take_away()
        self.cheer.visible = setting.day.is_won
        self.rays.visible = setting.day.is_won
        self.scoreboard.count(setting)

    def show_career(self, cookbook: Cookbook, career: Career) -> None:
        """Follows `show_day`. Only the wallet goes by `career`, which may have bought something since."""
        self.wallet.jump_to(career.wallet)
        self._word_banner()
        self._word_record()
        self.scoreboard.word()
        self.rank_panel.show_rank(cookbook, self._setting.career, self._banked)
        earned = news.achievements(cookbook, self._setting.career, self._banked)
        self.awards.visible = len(earned) > 0
        self.award_words.text = phrases.achievement_news(earned)

    def make_entrance(self) -> None:
        """Follows the first `present`. Coming back from another card, it is simply there."""
        self.shield.put_up()
        self.beat.stop()
        self._to_celebrate = []
        if self._setting.day.is_won:
            self._to_celebrate.append(self.scoreboard)
        if self.rank_panel.has_risen:
            self._to_celebrate.append(self.rank_panel)
        if self.awards.visible:
            self._to_celebrate.append(self.awards)
        self.animations.play("appear")
        self.animations.advance(0.0)

    def go_back(self) -> None:
        if not self.shield.visible:
            self.left.emit()

    def as_text(self) -> str:
        setting = self._setting
        lines = [phrases.day_heading(setting.plan, setting.number), plain(self.heading.text)]
        lines.extend(self.scoreboard.as_lines(setting))
        lines.append(self.record_words.text if self.record.visible else self.rank_panel.title.text)
        if self.rank_panel.has_risen:
            lines.append(plain("TOAST_RANK_UNLOCKED", {"names": self.rank_panel.names.text}))
        if self.awards.visible:
            lines.append(self.award_words.text)
        return without_glue("\n".join(lines))

    def _word_banner(self) -> None:
        setting, date = self._setting, self._setting.date
        if setting.number == CHALLENGE:
            parts = {
                "year": str(date // 10000),
                "month": f"{date // 100 % 100:02d}",
                "day": f"{date % 100:02d}",
            }
            self.heading.text = "TOAST_RESULT_CHALLENGE"
            self.detail.text = say("TOAST_RESULT_CHALLENGE_DETAIL", parts)
        elif setting.day.is_won:
            self.heading.text = "TOAST_RESULT_WON"
            self.detail.text = phrases.day_heading(setting.plan, setting.number)
        else:
            self.heading.text = "TOAST_RESULT_LOST"
            self.detail.text = say("TOAST_RESULT_LOST_DETAIL", {"lacking": str(STAR_MEAN - setting.day.mean)})

    def _word_record(self) -> None:
        before, best = self._setting.career, self._banked.challenge_best
        is_new = best > (before.challenge_best if before.challenge_date == self._setting.date else 0)
        key = (
            "TOAST_RESULT_RELAXED"
            if self._is_relaxed
            else "TOAST_RESULT_NEW_BEST"
            if is_new
            else "TOAST_RESULT_BEST"
        )
        self.record_words.text = say(key, {"best": str(best)})
        self.record.theme_type_variation = "MintTile" if is_new else "Row"

    def _on_shield_lowered(self) -> None:
        self.beat.start()

    def _on_beat(self) -> None:
        if not self._to_celebrate:
            return
        part = self._to_celebrate.pop(0)
        if part is self.scoreboard:
            self.scoreboard.land_star()
            heard = self.star_landed
        else:
            pop(part, 1.12)
            heard = self.ranked_up if part is self.rank_panel else self.achieved
        if self.visible:
            heard.emit()
        self.beat.start()

    def _on_mean_ticked(self) -> None:
        if self.visible:
            self.counted.emit()

    def _on_next_pressed(self) -> None:
        self.next_pressed.emit(min(self._setting.number + 1, self._banked.day))

    def _on_again_pressed(self) -> None:
        self.again_pressed.emit(self._setting.number)

    def _on_page_pressed(self, page: str) -> None:
        self.page_pressed.emit(page)

    def _on_share_pressed(self) -> None:
        self.share_pressed.emit()
