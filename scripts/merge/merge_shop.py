"""The restaurant game: passes the rules' events on to the other parts, and saves every move."""

from godot import export, exposed, onready, printerr

from scripts.common.services import Services
from scripts.common.shop import Shop
from scripts.merge.bot import Bot
from scripts.merge.cards import Cards
from scripts.merge.controls import Controls
from scripts.merge.countertop import Countertop
from scripts.merge.data.storybook import Storybook
from scripts.merge.diorama import Diorama
from scripts.merge.hud import Hud
from scripts.merge.portraits import Portraits
from scripts.merge.renovating import Renovating
from scripts.merge.rules.game import Game
from scripts.merge.rules.save_form import MERGE_FORM
from scripts.merge.rules.saving import as_save, from_save
from scripts.merge.setting import Setting
from scripts.merge.sounds import Sounds


@exposed
class MergeShop(Shop):
    """A round is a sitting: it is won when its chapter is finished."""

    storybook = export(Storybook)
    """The items, the chapters and the dialogue."""

    countertop = onready(Countertop, "%Countertop")
    diorama = onready(Diorama, "%Diorama")
    portraits = onready(Portraits, "%Portraits")
    controls = onready(Controls, "%Controls")
    hud = onready(Hud, "%Hud")
    renovating = onready(Renovating, "%Renovating")
    cards = onready(Cards, "%Cards")
    sounds = onready(Sounds, "%Sounds")
    bot = onready(Bot, "%Bot")

    setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self.can_restart = False
        self._chapters_done = 0
        self._is_outdated = False

    def _physics_process(self, delta: float) -> None:
        if self._is_outdated:
            self._is_outdated = False
            self.open_doors()
        elif self.is_playing:
            self.setting.game.journal.time += delta

    @property
    def is_still(self) -> bool:
        return self.countertop.is_still and self.hud.is_still

    def move_in(self, services: Services) -> None:
        super().move_in(services)
        self.portraits.draw_all(self.storybook)
        self.controls.move_in(services)
        self.hud.move_in(services)
        self.renovating.move_in(services)
        services.saves.imported.connect(self._on_progress_imported)

    def open_doors(self) -> None:
        saved = self._saved_game()
        self.level_chosen.emit(1 if saved is None else saved.story.chapter_number)

    def start_round(self, seed: int, level: int, is_for_bot: bool) -> None:
        self.abandon_round()
        super().start_round(seed, level, is_for_bot)
        own = self._saved_game() or Game(self.storybook.terms(), seed)
        is_own = not is_for_bot and level == own.story.chapter_number
        game = own if is_own else Game(own.terms, seed, level)
        self._begin(Setting(game, self.storybook, is_own, is_for_bot))

    def abandon_round(self) -> None:
        if self.is_playing:
            self._end(self.setting.game.story.is_over)
        self.sounds.close()

    def start_bot(self) -> None:
        self.bot.play(self.setting)

    def _saved_game(self) -> Game | None:
        data = self.services.saves.load(MERGE_FORM)
        return None if data is None else from_save(self.storybook.terms(), data)

    def _begin(self, setting: Setting) -> None:
        self.setting = setting
        self._chapters_done = setting.game.story.chapters_done
        # What was delivered before anyone looked is simply there.
        setting.game.take_events()
        self.sounds.begin()
        self.countertop.begin(setting)
        self.diorama.begin(setting)
        self.controls.take_over(setting)
        self.hud.begin(setting)
        self.cards.begin(setting)
        self.renovating.begin(setting)

    def _end(self, is_won: bool) -> None:
        self.is_playing = False
        self.controls.let_go()
        self.bot.stop()
        self.setting.game.close(is_won)
        self.report(self.setting.game.take_events())

    def _on_moved(self) -> None:
        game = self.setting.game
        if self.setting.is_saved and not self._is_outdated:
            self.services.saves.store(MERGE_FORM, as_save(game))
        for event in game.take_events():
            self.happened.emit(event)
            self.countertop.hear(event)
            self.diorama.hear(event)
            self.controls.hear(event)
            self.hud.hear(event)
            self.cards.hear(event)
            self.renovating.hear(event)
            self.sounds.hear(event)
        if self.is_playing and game.story.chapters_done > self._chapters_done:
            self._end(True)
            self.renovating.show_chapter_end(game.story.chapters_done)
            self.finished.emit(self.renovating.result_as_text())

    def _on_bot_gave_up(self, reason: str) -> None:
        printerr(f"error: {reason}")
        self._end(False)
        self.finished.emit("")

    def _on_progress_imported(self) -> None:
        """Or the next move would write the old board over the imported one. It waits for the pause to end."""
        self._is_outdated = self.setting.is_saved

    def _on_continue_pressed(self) -> None:
        self.level_chosen.emit(self.setting.game.story.chapter_number)
