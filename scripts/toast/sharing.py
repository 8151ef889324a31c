"""Picture cards to save and send."""

from godot import Control, Image, Signal, exposed, onready, signal, start

from scripts.common.dice import Dice
from scripts.common.saves.courier import Courier
from scripts.common.text import plain
from scripts.toast.keepsakes.captions import coined_keys, date_parts, file_stem
from scripts.toast.keepsakes.challenge_keepsake import ChallengeKeepsake
from scripts.toast.keepsakes.invention_keepsake import InventionKeepsake
from scripts.toast.keepsakes.keepsake import Keepsake
from scripts.toast.keepsakes.preview_card import PreviewCard
from scripts.toast.setting import Setting


@exposed
class Sharing(Control):
    photographed: Signal[()] = signal()

    invention = onready(InventionKeepsake, "%Invention")
    challenge = onready(ChallengeKeepsake, "%Challenge")
    preview = onready(PreviewCard, "%Preview")
    courier = onready(Courier, "%Courier")

    _setting: Setting
    _keepsake: Keepsake

    def __init__(self) -> None:
        super().__init__()
        self._dice = Dice(0)

    @property
    def is_open(self) -> bool:
        return self.preview.visible

    def show_invention(self, setting: Setting) -> None:
        """Of the day's `invention`."""
        plate = setting.day.invention
        assert plate is not None
        self._dice = Dice(setting.date + int(setting.day.journal.time * 1000.0))
        self.invention.show_plate(plate, setting)
        self._offer(self.invention, setting, "TOAST_SHARE_INVENTION")
        self._coin_name()

    def show_challenge(self, setting: Setting, is_relaxed: bool) -> None:
        """Of a finished challenge."""
        self.challenge.show_result(setting, is_relaxed)
        self._offer(self.challenge, setting, "TOAST_SHARE_CHALLENGE")
        start(self._develop())

    def _offer(self, keepsake: Keepsake, setting: Setting, heading: str) -> None:
        self._keepsake, self._setting = keepsake, setting
        self.preview.offer(heading, keepsake is self.invention)
        self.photographed.emit()

    def _coin_name(self) -> None:
        plate = self._setting.day.invention
        assert plate is not None
        words = {part: plain(key).title() for part, key in coined_keys(plate, self._dice).items()}
        self.preview.suggest_name(plain("TOAST_COINED", words))
        self._show_name()

    def _show_name(self) -> None:
        self.invention.show_name(self.preview.chosen_name)
        start(self._develop())

    async def _develop(self) -> Image | None:
        # Containers arrange their children once this frame's scripts have run.
        await self.get_tree().process_frame
        picture = self._keepsake.develop()
        self.preview.show_picture(picture)
        return picture

    def _file_stem(self) -> str:
        if self._keepsake is self.invention:
            return file_stem(self.preview.chosen_name)
        return file_stem(" ".join(["challenge", *date_parts(self._setting.date).values()]))

    async def _on_save_pressed(self) -> None:
        picture = await self._develop()
        if picture is not None:
            self.courier.send_picture(self._file_stem(), picture)

    def _on_sent(self, is_written: bool) -> None:
        self.preview.show_receipt(self.courier.receipt)
        if is_written:
            self.photographed.emit()
