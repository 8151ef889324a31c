"""The root scene: reads the command line, and owns the services.

What only an option needs is imported where it is used, so that a player's start does not wait for it.
"""

from typing import TYPE_CHECKING, cast

from godot import (
    OS,
    DirAccess,
    DisplayServer,
    InstancePlaceholder,
    Node,
    Vector2i,
    exposed,
    onready,
    printerr,
)

from scripts.app.doze import Doze
from scripts.app.lifecycle import Lifecycle
from scripts.app.options import Options
from scripts.app.speakers import Speakers
from scripts.app.teardown import empty_containers
from scripts.app.town import Town
from scripts.app.window_fit import WindowFit
from scripts.common import text
from scripts.common.event import Event
from scripts.common.input.inputs import Inputs
from scripts.common.question import Question
from scripts.common.saves.saves import Saves
from scripts.common.services import Services
from scripts.common.settings.settings import Settings

if TYPE_CHECKING:
    from scripts.app.event_log import EventLog
    from scripts.app.settings_card import SettingsCard

BAD_OPTIONS = 2
DEFAULT_SCREENSHOT_SECONDS = 1.0


@exposed
class App(Node):
    town = onready(Town, "%Town")
    lifecycle = onready(Lifecycle, "%Lifecycle")
    question = onready(Question, "%Question")
    inputs = onready(Inputs, "%Inputs")
    saves = onready(Saves, "%Saves")
    settings = onready(Settings, "%Settings")
    window_fit = onready(WindowFit, "%WindowFit")
    doze = onready(Doze, "%Doze")
    speakers = onready(Speakers, "%Speakers")

    _services: Services

    def __init__(self) -> None:
        super().__init__()
        self._options = Options()
        self._log: EventLog | None = None

    def _ready(self) -> None:
        if arguments := OS.get_cmdline_user_args():
            from scripts.app.command_line import parse_options

            self._options = parse_options(arguments, text.languages(), _working_folder())
        problem = self._options.problem or self._check_surroundings() or self._open_log()
        if problem:
            self._quit(problem)
            return
        options = self._options
        self.saves.open(options.data_dir, not options.autoplay)
        self.settings.open(self.saves, options.language, options.is_unattended)
        self.inputs.follow(self.settings)
        self.window_fit.follow(self.settings)
        self._services = Services(self.inputs, self.settings, self.saves, self.question)
        self._set_up_window()
        self.town.open(self._services, options)
        if not options.is_unattended:
            self.lifecycle.watch_player()
            if not _is_headless():
                self.doze.watch_player()
        if options.screenshot is not None:
            self._photograph(
                options.screenshot, DEFAULT_SCREENSHOT_SECONDS if options.at is None else options.at
            )
        elif options.autoplay and _is_headless():
            from scripts.app import pace

            pace.hurry()

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_PREDELETE:
            empty_containers(self)

    def settings_card(self) -> "SettingsCard":
        """It is loaded when it is first wanted."""
        node = self.get_node("Dialogs/SettingsCard")
        if not isinstance(node, InstancePlaceholder):
            return cast("SettingsCard", node)
        card = cast("SettingsCard", node.create_instance(True))
        card.move_in(self._services)
        return card

    def _check_surroundings(self) -> str:
        screenshot = self._options.screenshot
        if self._options.headless and not _is_headless():
            return "--headless is the engine's option: put it before --"
        if screenshot is not None and _is_headless():
            return "--screenshot needs a display, so it cannot go with --headless"
        if screenshot is not None and not DirAccess.dir_exists_absolute(_folder_of(screenshot)):
            return f"--screenshot cannot write '{screenshot}': there is no such folder"
        return ""

    def _open_log(self) -> str:
        if self._options.events is None:
            return ""
        from scripts.app.event_log import EventLog

        log = EventLog(self._options.events)
        if not log.problem:
            self._log = log
        return log.problem

    def _photograph(self, path: str, seconds: float) -> None:
        from scripts.app.photographer import Photographer

        photographer = Photographer()
        self.add_child(photographer)
        photographer.done.connect(self._quit)
        photographer.schedule(path, seconds)

    def _set_up_window(self) -> None:
        window = self.get_window()
        size = self._options.size
        if size is not None:
            window.size = Vector2i(size[0], size[1])
            if not _is_headless():
                window.move_to_center()
        elif _is_headless():
            # A headless window is 64 pixels square, which leaves nothing to click on.
            window.size = window.content_scale_size

    def _quit(self, problem: str) -> None:
        self.town.abandon_round()
        self.speakers.switch_off()
        if problem:
            printerr(f"error: {problem}")
        self.get_tree().quit(BAD_OPTIONS if problem else 0)

    def _on_close_requested(self) -> None:
        self._quit("")

    def _on_settings_pressed(self) -> None:
        self.settings_card().present()

    def _on_happened(self, event: Event) -> None:
        if self._log is not None:
            self._log.write(event)

    def _on_round_finished(self, end_card: str) -> None:
        if self._options.autoplay:
            print(end_card)
            if self._options.screenshot is None:
                self._quit("")


def _is_headless() -> bool:
    return DisplayServer.get_name() == "headless"


def _working_folder() -> str:
    """Where the shell was. The engine has since moved to the game's own folder."""
    folder = OS.get_environment("PWD")
    return folder if folder and DirAccess.dir_exists_absolute(folder) else ""


def _folder_of(path: str) -> str:
    return path[: max(path.rfind("/"), path.rfind("\\")) + 1] or "."
