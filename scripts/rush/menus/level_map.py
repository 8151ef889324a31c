"""Every level at a glance."""

from typing import cast

from godot import Control, PackedScene, Signal, export, exposed, onready, signal

from scripts.common.card import Card
from scripts.common.counter import Counter
from scripts.common.flourish import pop
from scripts.rush.campaign import Campaign
from scripts.rush.menus.level_button import LevelButton
from scripts.rush.rules.career import Career


@exposed
class LevelMap(Card):
    level_picked: Signal[int] = signal()
    refused: Signal[()] = signal()
    upgrades_pressed: Signal[()] = signal()
    title_pressed: Signal[()] = signal()

    level_button = export(PackedScene)
    """One is made for each level."""

    grid = onready(Control, "%Grid")
    wallet = onready(Counter, "%Wallet")

    _campaign: Campaign
    _career: Career

    def __init__(self) -> None:
        super().__init__()
        self._buttons: list[LevelButton] = []

    def lay_out(self, campaign: Campaign) -> None:
        self._campaign = campaign
        for index in range(len(campaign.levels)):
            self._add_button(index + 1)

    def show_career(self, career: Career) -> None:
        self._career = career
        self.wallet.jump_to(career.wallet)
        for index, button in enumerate(self._buttons):
            button.show_level(self._campaign.levels[index], index + 1, career)
        self.first_focus = self._buttons[min(career.passed, len(self._buttons) - 1)]

    def go_back(self) -> None:
        self.title_pressed.emit()

    def _add_button(self, number: int) -> None:
        button = cast(LevelButton, self.level_button.instantiate())
        button.name = f"Level{number}"
        button.pressed.connect(lambda: self._on_level_pressed(number))
        self.grid.add_child(button)
        self._buttons.append(button)

    def _on_level_pressed(self, number: int) -> None:
        if self._career.is_open(number):
            self.level_picked.emit(number)
        else:
            # The second bounce points at the level that must be passed first.
            pop(self._buttons[number - 1].picture)
            pop(self.first_focus, 1.15)
            self.refused.emit()

    def _on_upgrades_pressed(self) -> None:
        self.upgrades_pressed.emit()
