"""`--screenshot FILE --at SECONDS`."""

from godot import OK, Node, RenderingServer, Signal, error_string, exposed, signal, start

from scripts.app import pace

RUN_UP = 1.5
"""Seconds before the picture at which play returns to its normal pace."""


@exposed
class Photographer(Node):
    done: Signal[str] = signal()
    """Carries what went wrong, or nothing."""

    def __init__(self) -> None:
        super().__init__()
        self._path = ""
        self._seconds_left = 0.0

    def _ready(self) -> None:
        self.set_physics_process(False)

    def _physics_process(self, delta: float) -> None:
        self._seconds_left -= delta
        if self._seconds_left < RUN_UP:
            pace.keep_time()
        if self._seconds_left <= 0.0:
            self.set_physics_process(False)
            start(self._take_picture())

    def schedule(self, path: str, seconds: float) -> None:
        """Hurries to that moment without drawing the frames on the way."""
        self._path = path
        self._seconds_left = seconds
        RenderingServer.render_loop_enabled = False
        if seconds > RUN_UP:
            pace.hurry()
        self.set_physics_process(True)

    async def _take_picture(self) -> None:
        self.get_tree().paused = True
        RenderingServer.render_loop_enabled = True
        # Shadows and glyphs are complete from the second frame on.
        for _ in range(2):
            await RenderingServer.frame_post_draw
        error = self.get_viewport().get_texture().get_image().save_png(self._path)
        self.done.emit(
            "" if error == OK else f"--screenshot cannot write '{self._path}': {error_string(error)}"
        )
