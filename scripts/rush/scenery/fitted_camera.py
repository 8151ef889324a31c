"""The diner's camera, which never turns, and draws the floor as large as the window allows."""

from godot import Camera3D, Vector2, Vector3, export, exposed

from scripts.common import safe_area
from scripts.common.screen_shape import Edges
from scripts.rush.scenery.framing import Cover, Landmark, frame_for

DISTANCE = 60.0
"""Far enough back that the ground at the foot of a tall window is still in front."""


@exposed
class FittedCamera(Camera3D):
    """Orthogonal. Turn it in the editor to change the view; its place and size are worked out."""

    top_left = export(Vector2, default=Vector2(230.0, 70.0))
    """What the HUD covers in that corner of the safe area, in units of the canvas."""
    top_right = export(Vector2, default=Vector2(200.0, 64.0))
    """What the HUD covers in that corner."""
    bottom_centre = export(Vector2, default=Vector2(420.0, 62.0))
    """What the HUD covers at the bottom."""

    def __init__(self) -> None:
        super().__init__()
        self._marks: list[Landmark] = []
        self._canvas = Vector2.ZERO
        self._margins = Edges()

    def _process(self, delta: float) -> None:
        # A phone that is turned over moves its notch without resizing anything, so no signal would tell.
        canvas = self.get_viewport().get_visible_rect().size
        if self._marks and (canvas != self._canvas or safe_area.margins() is not self._margins):
            self._fit()

    def keep_in_view(self, places: list[Vector3]) -> None:
        self._marks = [Landmark(place.dot(self.basis.x), -place.dot(self.basis.y)) for place in places]
        self._fit()

    def _fit(self) -> None:
        canvas, margins = self.get_viewport().get_visible_rect().size, safe_area.margins()
        self._canvas, self._margins = canvas, margins
        middle, half_bar = (margins.left + canvas.x - margins.right) / 2.0, self.bottom_centre.x / 2.0
        covers = [
            Cover(0.0, margins.left + self.top_left.x, self.top_left.y, True),
            Cover(canvas.x - margins.right - self.top_right.x, canvas.x, self.top_right.y, True),
            Cover(middle - half_bar, middle + half_bar, self.bottom_centre.y, False),
        ]
        frame = frame_for(self._marks, canvas.x, canvas.y, margins, covers)
        centre = (canvas / 2.0 - Vector2(frame.x, frame.y)) / frame.scale
        self.size = canvas.y / frame.scale
        self.position = self.basis * Vector3(centre.x, -centre.y, DISTANCE)
