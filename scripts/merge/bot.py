"""Plays the restaurant game by real taps and drags."""

from godot import Node, Signal, Vector2, export, exposed, signal, smoothstep

from scripts.common.input import hands
from scripts.merge.controls import Controls
from scripts.merge.rules.advice import next_move
from scripts.merge.rules.game import Game
from scripts.merge.rules.moves import Act, Move
from scripts.merge.setting import Setting


@exposed
class Bot(Node):
    gave_up: Signal[str] = signal()
    """Carries the reason."""

    controls = export(Controls)
    """Only looked at, to learn where things are. All the bot does goes through input events."""
    thinking_seconds = export(float, default=0.4, range=(0.05, 2.0, 0.05))
    """Between two gestures on the board."""
    reading_seconds = export(float, default=1.0, range=(0.05, 5.0, 0.05))
    """Between two presses in the restaurant or in a dialogue."""
    drag_seconds = export(float, default=0.45, range=(0.1, 2.0, 0.05))
    """From one end of a drag to the other."""
    resting_seconds = export(float, default=0.1, range=(0.05, 1.0, 0.05))
    """At the end of a gesture, before the button comes up."""
    patience = export(float, default=60.0, range=(5.0, 300.0, 5.0))
    """After this many seconds without progress, it gives up and says why."""

    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._wish = Move(Act.HEAR)
        self._moves_seen = 0
        self._progress: list[int] = []
        self._gesture: list[Vector2] = []
        self._seconds = 0.0
        self._seconds_stuck = 0.0

    def _physics_process(self, delta: float) -> None:
        game = self._game
        if game is None:
            return
        self._seconds += delta
        self._seconds_stuck += delta
        if self._gesture:
            self._go_on()
        elif game.moves != self._moves_seen:
            self._decide(game)
        elif self._seconds_stuck >= self.patience:
            self.stop()
            self.gave_up.emit(f"The bot is stuck after {game.moves} moves. It wanted {self._wish}.")
        elif self._seconds >= (self.thinking_seconds if self.controls.is_at_board else self.reading_seconds):
            self._begin(self.controls.gesture_for(self._wish))

    def play(self, setting: Setting) -> None:
        """Until `stop`."""
        self._game, self._gesture, self._progress, self._seconds = setting.game, [], [], 0.0
        self._decide(setting.game)

    def stop(self) -> None:
        self._game = None

    def _decide(self, game: Game) -> None:
        wish, renovation = next_move(game), game.story.next_renovation
        if wish.act is Act.FIX and renovation is not None:
            # Any style will do for the advice, but a room in one style throughout would show little.
            wish = Move(Act.FIX, choice=(game.dispenser.seed + len(game.story.styles)) % renovation.styles)
        progress = _progress_of(game)
        if progress != self._progress:
            self._seconds_stuck = 0.0
        self._wish, self._moves_seen, self._progress = wish, game.moves, progress

    def _begin(self, gesture: list[Vector2]) -> None:
        self._gesture, self._seconds = gesture, 0.0
        if gesture:
            hands.move(self.get_viewport(), gesture[0])
            hands.press(self.get_viewport(), gesture[0])

    def _go_on(self) -> None:
        start, end = self._gesture[0], self._gesture[-1]
        travel_seconds = 0.0 if start == end else self.drag_seconds
        if self._seconds >= travel_seconds + self.resting_seconds:
            self._gesture, self._seconds = [], 0.0
            hands.release(self.get_viewport(), end)
        elif start != end:
            hands.move(self.get_viewport(), start.lerp(end, smoothstep(0.0, travel_seconds, self._seconds)))


def _progress_of(game: Game) -> list[int]:
    """Every advised move changes it. Shuffling items about, as a drag that misses does, leaves it alone."""
    story = game.story
    return [len(game.board.cells_of("")), len(story.handed_in), len(story.styles), len(story.heard)]
