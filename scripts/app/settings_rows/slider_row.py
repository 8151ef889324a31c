"""A preference that is an amount."""

from typing import Any

from godot import (
    MOUSE_BUTTON_LEFT,
    Control,
    HSlider,
    InputEvent,
    InputEventMouseButton,
    InputEventMouseMotion,
    Label,
    Node,
    Signal,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)

from scripts.app.settings_rows.setting_row import SettingRow
from scripts.common.text import say

SLACK = 8.0
"""How far a finger goes before it shows whether it is sliding or scrolling."""


@exposed
class SliderRow(SettingRow):
    """The row takes the mouse for its slider. On its own, a slider jumps at a finger that only scrolls."""

    moved: Signal[()] = signal()

    lowest = export(float, default=0.0, range=(0.0, 4.0, 0.05))
    """The value at the left end. The row shows 1 as 100%."""
    highest = export(float, default=1.0, range=(0.0, 4.0, 0.05))
    """The value at the right end."""
    step = export(float, default=0.05, range=(0.01, 1.0, 0.01))
    """How far one press of a key moves it."""

    slider = onready(HSlider, "%Slider")
    amount = onready(Label, "%Amount")

    def __init__(self) -> None:
        super().__init__()
        self._press: Vector2 | None = None
        self._is_sliding = False

    def _ready(self) -> None:
        super()._ready()
        self.wear_focus_of(self.slider)
        self.slider.min_value = self.lowest
        self.slider.max_value = self.highest
        self.slider.step = self.step
        self.slider.value_changed.connect(self._on_slider_value_changed)

    def _notification(self, what: int) -> None:
        if what in (Control.NOTIFICATION_SCROLL_BEGIN, Control.NOTIFICATION_VISIBILITY_CHANGED):
            self._let_go()
        elif what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self._show_amount()

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.button_index == MOUSE_BUTTON_LEFT:
            if event.pressed:
                self._grab(event)
            else:
                if self._press is not None and not event.canceled:
                    self._slide_to(event.global_position)
                self._let_go()
        elif isinstance(event, InputEventMouseMotion) and self._press is not None:
            way = (event.global_position - self._press).abs()
            if self._is_sliding or way.x > max(SLACK, way.y):
                self._is_sliding = True
                self._slide_to(event.global_position)
                self.accept_event()

    def show_value(self, value: Any) -> None:
        self.slider.set_value_no_signal(value)
        self._show_amount()

    def _grab(self, press: InputEventMouseButton) -> None:
        if not self.slider.get_global_rect().has_point(press.global_position):
            return
        self._press = press.global_position
        self.slider.grab_focus(True)
        if press.device != InputEvent.DEVICE_ID_EMULATION:
            self._is_sliding = True
            self._slide_to(press.global_position)

    def _let_go(self) -> None:
        self._press = None
        self._is_sliding = False

    def _slide_to(self, point: Vector2) -> None:
        knob = self.slider.get_theme_icon("grabber").get_width()
        groove = self.slider.get_global_rect().grow(-knob / 2.0)
        self.slider.ratio = (point.x - groove.position.x) / groove.size.x

    def _show_amount(self) -> None:
        self.amount.text = say("SETTINGS_PERCENT", {"amount": str(round(self.slider.value * 100.0))})

    def _on_slider_value_changed(self, value: float) -> None:
        self.choose(round(value, 2))
        self.moved.emit()
