"""Holds the preferences, saves them, and announces each change."""

from typing import TYPE_CHECKING, Any, cast

from godot import (
    AudioServer,
    InstancePlaceholder,
    Node,
    Signal,
    Timer,
    TranslationServer,
    exposed,
    onready,
    signal,
)

from scripts.common import text
from scripts.common.saves.saves import Saves
from scripts.common.settings import display
from scripts.common.settings.preferences import FORM, QUALITIES, Preferences, from_fields, to_fields
from scripts.common.settings.stillness import Stillness

if TYPE_CHECKING:
    from scripts.common.settings.graphics import Graphics

LAST_CHANCES = [
    Node.NOTIFICATION_APPLICATION_FOCUS_OUT,
    Node.NOTIFICATION_APPLICATION_PAUSED,
    Node.NOTIFICATION_WM_CLOSE_REQUEST,
    Node.NOTIFICATION_EXIT_TREE,
]
"""After any of these there may be no further frame."""


@exposed
class Settings(Node):
    """Applies the language, volumes, fullscreen, quality and motion itself. Others follow `changed`."""

    changed: Signal[()] = signal()
    noticed: Signal[str] = signal()
    """Something that the player must be told, in their language."""

    stillness = onready(Stillness, "%Stillness")
    between_saves = onready(Timer, "%BetweenSaves")

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()
        self._chosen = to_fields(self.preferences)
        self._this_run_only: dict[str, Any] = {}
        self._saves: Saves | None = None
        self._graphics: Graphics | None = None
        self._is_unsaved = False
        self._is_unattended = False

    def _notification(self, what: int) -> None:
        if what in LAST_CHANCES:
            self._save()

    def open(self, saves: Saves, language: str | None, is_unattended: bool) -> None:
        """`language` is the command line's, for this run only. An unattended run keeps its quality."""
        self._saves = saves
        self._is_unattended = is_unattended
        if language is not None:
            self._this_run_only["language"] = language
            TranslationServer.set_locale(language)
        stored = saves.load(FORM)
        if stored is None:
            saves.store(FORM, self._chosen)
        else:
            self._chosen = stored
        if self._chosen["fullscreen"] and not is_unattended and display.can_start_fullscreen():
            display.set_fullscreen(self.get_window(), True)
        else:
            self._this_run_only["fullscreen"] = False
        self.get_window().size_changed.connect(self._on_window_resized)
        self._apply()

    def prepare_graphics(self) -> None:
        """Called before a shop is drawn. The title has no 3D picture, and does not wait for this."""
        if self._graphics is None:
            placeholder = cast(InstancePlaceholder, self.get_node("Graphics"))
            self._graphics = cast("Graphics", placeholder.create_instance(True))
            self._graphics.fell_behind.connect(self._on_graphics_fell_behind)
            self._apply_quality()

    def value_of(self, name: str) -> Any:
        return to_fields(self.preferences)[name]

    def change(self, name: str, value: Any) -> None:
        """The one way to change a preference. `name` is a field of Preferences."""
        wanted = {**self._chosen, name: value}
        if fault := FORM.shape.fault(wanted):
            raise ValueError(f"cannot change a setting: {fault}")
        self._chosen = FORM.shape.typed(wanted)
        self._this_run_only.pop(name, None)
        self._is_unsaved = True
        # The first change is written at once. Those of a slider that follow it wait for the timer.
        if self.between_saves.is_stopped():
            self._save_and_wait()
        if name == "fullscreen":
            display.set_fullscreen(self.get_window(), value)
        self._apply()

    def _apply(self) -> None:
        preferences = from_fields({**self._chosen, **self._this_run_only}, text.languages())
        self.preferences = preferences
        if TranslationServer.get_locale() != preferences.language:
            TranslationServer.set_locale(preferences.language)
        self.get_window().title = text.plain("TITLE_NAME")
        _set_volume("Music", preferences.music_volume)
        _set_volume("Effects", preferences.effects_volume)
        self.stillness.reduce_motion(preferences.reduced_motion)
        self._apply_quality()
        self.changed.emit()

    def _apply_quality(self) -> None:
        if self._graphics is None:
            return
        quality = self.preferences.quality
        self._graphics.apply(quality)
        can_step_down = self.preferences.adaptive_quality and quality != QUALITIES[0]
        self._graphics.is_watching = can_step_down and not self._is_unattended and display.exists()

    def _save(self) -> None:
        if self._is_unsaved and self._saves is not None:
            self._is_unsaved = False
            self._saves.store(FORM, self._chosen)

    def _save_and_wait(self) -> None:
        if self._is_unsaved:
            self._save()
            self.between_saves.start()

    def _on_window_resized(self) -> None:
        # The system has its own ways in and out of fullscreen, such as Esc in a browser.
        is_fullscreen = display.is_fullscreen(self.get_window())
        if is_fullscreen != self.preferences.fullscreen:
            self._this_run_only["fullscreen"] = is_fullscreen
            self._apply()

    def _on_graphics_fell_behind(self) -> None:
        lower = QUALITIES[QUALITIES.index(self.preferences.quality) - 1]
        self.change("quality", lower)
        name = text.plain(f"SETTINGS_QUALITY_{lower.upper()}")
        self.noticed.emit(text.say("SETTINGS_STEPPED_DOWN", {"quality": name}))


def _set_volume(bus_name: str, volume: float) -> None:
    bus = AudioServer.get_bus_index(bus_name)
    AudioServer.set_bus_mute(bus, volume == 0.0)
    # Squared, so that the middle of the slider sounds about half as loud.
    AudioServer.set_bus_volume_linear(bus, volume * volume)
