"""Keeps the screens readable in a window of any size and shape."""

from godot import DisplayServer, Node, exposed

from scripts.app.catalogue import Orientation
from scripts.common.screen_shape import scale_for
from scripts.common.settings.settings import Settings


@exposed
class WindowFit(Node):
    def _ready(self) -> None:
        self.get_window().size_changed.connect(self._fit)
        self._fit()

    def follow(self, settings: Settings) -> None:
        """Called once, at start-up."""

    def hold(self, orientation: Orientation) -> None:
        """Turns a phone's screen the way that a shop wants it."""

    def _fit(self) -> None:
        window = self.get_window()
        width, height = float(window.size.x), float(window.size.y)
        stretch = min(width / window.content_scale_size.x, height / window.content_scale_size.y)
        factor = scale_for(width, height, DisplayServer.screen_get_scale()) / stretch
        # Setting it announces a new size, which comes back here.
        if abs(factor - window.content_scale_factor) > 0.0001:
            window.content_scale_factor = factor
