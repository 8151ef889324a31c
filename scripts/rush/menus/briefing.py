"""What is new in a level, and what it asks for."""

from godot import Control, Label, Node, Signal, TextureRect, exposed, onready, signal

from scripts.common.card import Card
from scripts.common.counter import Counter
from scripts.rush.campaign import Campaign
from scripts.rush.guest_kind import GuestKind
from scripts.rush.level import Level
from scripts.rush.menus import phrases
from scripts.rush.menus.stars import Stars


@exposed
class Briefing(Card):
    start_pressed: Signal[int] = signal()
    levels_pressed: Signal[()] = signal()

    heading = onready(Label, "%Heading")
    record = onready(Control, "%Record")
    best = onready(Counter, "%Best")
    picture = onready(TextureRect, "%Picture")
    detail = onready(Label, "%Detail")
    guest = onready(Control, "%Guest")
    portrait = onready(TextureRect, "%Portrait")
    guest_name = onready(Label, "%GuestName")
    guest_detail = onready(Label, "%GuestDetail")
    stars = onready(Stars, "%Stars")

    def __init__(self) -> None:
        super().__init__()
        self._level: Level | None = None
        self._number = 1

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED:
            self._word_heading()

    def show_level(self, campaign: Campaign, number: int, best: int) -> None:
        level = campaign.level(number)
        self._level, self._number = level, number
        self._word_heading()
        self.picture.texture = level.icon
        self.detail.text = phrases.level_detail_key(level)
        self.stars.show_level(level, best)
        self.best.jump_to(best)
        self.record.visible = best > 0
        self._introduce(_newcomer(campaign, number))

    def go_back(self) -> None:
        self.levels_pressed.emit()

    def _introduce(self, kind: GuestKind | None) -> None:
        self.guest.visible = kind is not None
        if kind is not None:
            self.portrait.texture = kind.icon
            self.guest_name.text = phrases.guest_key(kind)
            self.guest_detail.text = phrases.guest_detail_key(kind)

    def _word_heading(self) -> None:
        if self._level is not None:
            self.heading.text = phrases.level_heading(self._level, self._number)

    def _on_start_pressed(self) -> None:
        self.start_pressed.emit(self._number)


def _newcomer(campaign: Campaign, number: int) -> GuestKind | None:
    """The first of the level's kinds of guest that no earlier level has."""
    known = [kind.id for level in campaign.levels[: number - 1] for kind in level.kinds]
    return next((kind for kind in campaign.level(number).kinds if kind.id not in known), None)
