"""Keeps the screens readable in a window of any size and shape."""

from godot import DisplayServer, Node, Theme, Vector4, export, exposed

from scripts.app.catalogue import Orientation
from scripts.app.glass import Glass, measure
from scripts.common import safe_area
from scripts.common.screen_shape import Edges, enlarged, scale_for
from scripts.common.settings.settings import Settings

SENSORS = {
    Orientation.EITHER: DisplayServer.SCREEN_SENSOR,
    Orientation.LANDSCAPE: DisplayServer.SCREEN_SENSOR_LANDSCAPE,
    Orientation.PORTRAIT: DisplayServer.SCREEN_SENSOR_PORTRAIT,
}


@exposed
class WindowFit(Node):
    """A timer also calls `_fit`: a phone that is turned right round moves its notch and announces nothing."""

    theme = export(Theme)
    """Whose font sizes follow the player's text size."""

    def __init__(self) -> None:
        super().__init__()
        self.screen_orientation = DisplayServer.SCREEN_SENSOR
        """What the present shop asks of a phone."""
        self._simulated: Glass | None = None
        self._text_size = 1.0
        self._drawn_theme = Theme()

    def _ready(self) -> None:
        self._drawn_theme.merge_with(self.theme)
        self._drawn_theme.default_font_size = self.theme.default_font_size
        self.get_window().size_changed.connect(self._fit)
        self._fit()

    def follow(self, settings: Settings) -> None:
        """Called once, at start-up."""
        settings.changed.connect(lambda: self.resize_text(settings.preferences.text_size))
        self.resize_text(settings.preferences.text_size)

    def hold(self, orientation: Orientation) -> None:
        """Turns a phone's screen the way that a shop wants it. Other windows stay as they are."""
        self.screen_orientation = SENSORS[orientation]
        if DisplayServer.has_feature(DisplayServer.FEATURE_ORIENTATION):
            DisplayServer.screen_set_orientation(self.screen_orientation)

    def simulate(self, density: float, insets: Vector4, corner_radius: float) -> None:
        """Stands in for a device's screen from the next look at it. Pixels: left, top, right, bottom."""
        self._simulated = Glass(density, Edges(insets.x, insets.y, insets.z, insets.w), corner_radius)

    def resize_text(self, text_size: float) -> None:
        if text_size == self._text_size:
            return
        self._text_size = text_size
        drawn = self._drawn_theme
        # Each change would make every control look at the whole theme again.
        self.theme.set_block_signals(True)
        self.theme.default_font_size = enlarged(drawn.default_font_size, text_size)
        for kind in drawn.get_font_size_type_list():
            for name in drawn.get_font_size_list(kind):
                self.theme.set_font_size(name, kind, enlarged(drawn.get_font_size(name, kind), text_size))
        self.theme.set_block_signals(False)
        self.theme.emit_changed()

    def _fit(self) -> None:
        window = self.get_window()
        glass = measure(window) if self._simulated is None else self._simulated
        width, height = float(window.size.x), float(window.size.y)
        if min(width, height) < 1.0:
            return
        scale = scale_for(width, height, glass.density)
        factor = scale / min(width / window.content_scale_size.x, height / window.content_scale_size.y)
        # Setting it announces a new size, which comes back here.
        if abs(factor - window.content_scale_factor) > 0.0001:
            window.content_scale_factor = factor
        safe_area.set_units_per_dp(glass.density / scale)
        safe_area.keep_clear_of(glass.insets.times(1.0 / scale), glass.corner_radius / scale)
