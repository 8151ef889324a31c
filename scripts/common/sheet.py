"""The cream sheet in the middle of a card."""

from godot import Object, PanelContainer, Vector2, export, exposed


@exposed
class Sheet(PanelContainer):
    preferred_size = export(Vector2, default=Vector2(520.0, 0.0))
    """It shrinks from this to fit its parent. With a height of 0 it is as tall as what it holds."""

    def _ready(self) -> None:
        # A window passes through several sizes in one frame, and the sheet would keep the largest.
        self.get_parent_control().resized.connect(self._fit, Object.CONNECT_DEFERRED)
        self._fit()

    def _fit(self) -> None:
        self.custom_minimum_size = self.preferred_size.min(self.get_parent_area_size())
