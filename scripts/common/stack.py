"""A card and what goes with it, in the middle of the safe area."""

from godot import Control, Node, VBoxContainer, Vector2, export, exposed

CHANGES = [
    Node.NOTIFICATION_TRANSLATION_CHANGED,
    Control.NOTIFICATION_THEME_CHANGED,
    Control.NOTIFICATION_VISIBILITY_CHANGED,
]


@exposed
class Stack(VBoxContainer):
    """Where it would be too tall, as with large text on a small phone, it does without its spare parts."""

    preferred_width = export(float, default=520.0, range=(200.0, 1200.0, 10.0))
    """It shrinks from this to fit its parent."""
    spare_parts = export(list[Control])
    """The first is the first to go."""

    def __init__(self) -> None:
        super().__init__()
        self._is_stale = True

    def _ready(self) -> None:
        self.get_parent_control().resized.connect(self.start_over)

    def _notification(self, what: int) -> None:
        if what in CHANGES:
            self.start_over()

    def _process(self, delta: float) -> None:
        if not self.is_visible_in_tree():
            return
        # One step a frame, as wrapped text knows its height only after it has been laid out.
        room = self.get_parent_area_size()
        if self._is_stale:
            self._is_stale = False
            self.custom_minimum_size = Vector2(min(self.preferred_width, room.x), 0.0)
            for part in self.spare_parts:
                part.show()
        elif self.size.y > room.y:
            for part in self.spare_parts:
                if part.visible:
                    part.hide()
                    break

    def start_over(self) -> None:
        self._is_stale = True
