"""All that the root scene knows about a shop."""

from godot import Node3D, ProjectSettings, Signal, export, exposed, signal

from scripts.common import run_alone
from scripts.common.event import Event
from scripts.common.services import Services
from scripts.common.sound.effect import Effect

RELAXED_PACE = 0.6
"""Seconds on a round's clocks for each second of play, with the relaxed option."""


@exposed
class Shop(Node3D):
    """A shop's root node extends this and fills in the methods."""

    happened: Signal[Event] = signal()
    finished: Signal[str] = signal()
    """The round was played to its end. Carries the end card as plain text."""
    level_chosen: Signal[int] = signal()
    restart_requested: Signal[()] = signal()
    pause_requested: Signal[()] = signal()
    exit_requested: Signal[()] = signal()

    click = export(Effect)
    """For this shop's buttons. Leave it empty for the usual one."""

    services: Services

    def __init__(self) -> None:
        super().__init__()
        self.is_playing = False
        self.is_relaxed = False
        """Whether this round began with the relaxed option."""
        self.is_for_bot = False
        self.can_restart = True
        """Whether the pause offers to begin the round again."""

    def _enter_tree(self) -> None:
        # Run by itself from the editor, a shop has no services. The root scene takes over, and opens it.
        if self.get_tree().current_scene is self:
            run_alone.note(self.scene_file_path)
            main_scene: str = ProjectSettings.get_setting("application/run/main_scene")
            self.get_tree().call_deferred("change_scene_to_file", main_scene)

    def move_in(self, services: Services) -> None:
        """Called once, before any round."""
        self.services = services

    def open_doors(self) -> None:
        """The player has come in without naming a level."""
        self.level_chosen.emit(1)

    def start_round(self, seed: int, level: int, is_for_bot: bool) -> None:
        """Resets everything and begins. A bot gets no favours, so the relaxed option does not hold for it."""
        self.is_playing = True
        self.is_for_bot = is_for_bot
        self.is_relaxed = self.services.settings.preferences.relaxed and not is_for_bot

    def abandon_round(self) -> None:
        """Ends a round that is under way, without an end card."""

    def stay_behind_title(self) -> bool:
        """The player is leaving. True if the shop goes on as the title's backdrop, and is not unloaded."""
        return False

    def start_bot(self) -> None:
        """Lets the bot play."""

    @property
    def is_still(self) -> bool:
        """Nothing is going on that needs every frame drawn."""
        return not self.is_playing

    @property
    def sets_record(self) -> bool:
        return not self.is_for_bot and not self.is_relaxed

    def round_seconds(self, seconds: float) -> float:
        """How far patience and clocks run in that much play."""
        return seconds * RELAXED_PACE if self.is_relaxed else seconds

    def report(self, events: list[Event]) -> None:
        """Passes events up without staging them, as when a round is abandoned."""
        for event in events:
            self.happened.emit(event)

    def _on_level_chosen(self, level: int) -> None:
        self.level_chosen.emit(level)

    def _on_pause_pressed(self) -> None:
        self.pause_requested.emit()

    def _on_restart_pressed(self) -> None:
        self.restart_requested.emit()

    def _on_exit_pressed(self) -> None:
        self.exit_requested.emit()
