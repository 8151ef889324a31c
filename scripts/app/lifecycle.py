"""The one owner of Back, of leaving and returning, and of closing the window."""

from typing import Any

from godot import (
    OS,
    AudioServer,
    Input,
    InputEvent,
    InputEventJoypadButton,
    InputMap,
    JavaScriptBridge,
    JavaScriptObject,
    Node,
    Signal,
    exposed,
    signal,
)

from scripts.common.card import top_card

MASTER_BUS = 0
BACK_ECHO_SECONDS = 0.25
"""Some phones send Back twice for one press."""
LONGEST_FRAME = 0.05
"""One slow frame must not use up the whole wait for that echo."""
LEAVING = [Node.NOTIFICATION_APPLICATION_FOCUS_OUT, Node.NOTIFICATION_APPLICATION_PAUSED]
RETURNING = [Node.NOTIFICATION_APPLICATION_FOCUS_IN, Node.NOTIFICATION_APPLICATION_RESUMED]
PAGE_WATCH = """window.PageWatch = function (tell) {
    document.addEventListener("visibilitychange", () => tell(document.hidden));
};"""


@exposed
class Lifecycle(Node):
    pause_wanted: Signal[()] = signal()
    pause_toggled: Signal[()] = signal()
    close_requested: Signal[()] = signal()

    def __init__(self) -> None:
        super().__init__()
        self._watches_player = False
        self._is_away = False
        self._deaf_seconds = 0.0
        self._page_listener: JavaScriptObject | None = None

    def _process(self, delta: float) -> None:
        self._deaf_seconds -= min(delta, LONGEST_FRAME)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_WM_CLOSE_REQUEST:
            self.close_requested.emit()
        elif what == Node.NOTIFICATION_WM_GO_BACK_REQUEST and self._deaf_seconds <= 0.0:
            self._deaf_seconds = BACK_ECHO_SECONDS
            self._go_back()
        elif what in LEAVING:
            self._leave()
        elif what in RETURNING:
            self._come_back()

    def _input(self, event: InputEvent) -> None:
        # A game in a page's frame can be played without ever being told that it has the focus.
        if self._is_away and event.is_pressed():
            self._come_back()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("pause"):
            self.pause_toggled.emit()
        # In play, B lies too close to the working buttons to pause.
        elif event.is_action_pressed("ui_cancel") and (
            top_card() is not None or not isinstance(event, InputEventJoypadButton)
        ):
            self._go_back()

    def watch_player(self) -> None:
        """From now on, looking away pauses and silences the game. Nobody calls this for a bot's run."""
        self._watches_player = True
        Input.joy_connection_changed.connect(self._on_gamepad_plugged)
        if OS.has_feature("web"):
            # A browser reports neither of the application's notifications.
            self.get_window().focus_exited.connect(self._leave)
            self.get_window().focus_entered.connect(self._come_back)
            self._page_listener = JavaScriptBridge.create_callback(self._on_page_hidden)
            JavaScriptBridge.eval(PAGE_WATCH, True)
            JavaScriptBridge.create_object("PageWatch", self._page_listener)

    def _go_back(self) -> None:
        card = top_card()
        if card is None:
            self.pause_wanted.emit()
        else:
            card.go_back()

    def _leave(self) -> None:
        if not self._watches_player:
            return
        self._is_away = True
        AudioServer.set_bus_mute(MASTER_BUS, True)
        # A key that comes up while the player is elsewhere is never reported.
        for action in InputMap.get_actions():
            Input.action_release(action)
        self.pause_wanted.emit()

    def _come_back(self) -> None:
        self._is_away = False
        AudioServer.set_bus_mute(MASTER_BUS, False)

    def _on_page_hidden(self, arguments: list[Any]) -> None:
        if arguments[0]:
            self._leave()
        else:
            self._come_back()

    def _on_gamepad_plugged(self, device: int, is_connected: bool) -> None:
        if not is_connected:
            self.pause_wanted.emit()
