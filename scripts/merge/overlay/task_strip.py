"""The open tasks, and the Renovate button, which takes the whole strip once they are all in."""

from godot import BoxContainer, Control, Label, Object, Signal, Vector2, exposed, onready, signal

from scripts.common.text import say
from scripts.merge.overlay import phrases
from scripts.merge.overlay.fitted_button import FittedButton
from scripts.merge.overlay.task_chip import TaskChip
from scripts.merge.portraits import Portraits
from scripts.merge.rules.game import Game
from scripts.merge.rules.moves import Act, Move
from scripts.merge.rules.terms import Task

SIGN_GAP = 20
"""Beside the mallet. The coach's ring goes round it, and must leave the words clear."""


@exposed
class TaskStrip(Control):
    move_pressed: Signal[Move] = signal()
    item_pressed: Signal[str] = signal()
    """A task that is not ready leads to the card of what it lacks."""
    renovate_pressed: Signal[()] = signal()

    row = onready(Control, "Row")
    renovate = onready(FittedButton, "%Renovate")
    sign = onready(BoxContainer, "%Sign")
    renovate_words = onready(Label, "%RenovateWords")
    next_up = onready(Label, "%NextUp")

    _game: Game

    def __init__(self) -> None:
        super().__init__()
        self.chips: list[TaskChip] = []

    def _ready(self) -> None:
        self.chips = [child for child in self.row.get_children() if isinstance(child, TaskChip)]
        for chip in self.chips:
            self._listen_to(chip)
        self.resized.connect(self._fit_chips)
        self.renovate.minimum_size_changed.connect(self._fit_chips)
        self.theme_changed.connect(self._fit_chips, Object.CONNECT_DEFERRED)

    def show_game(self, game: Game, portraits: Portraits) -> None:
        self._game = game
        tasks, due = game.story.open_tasks(), game.story.next_renovation
        for index, chip in enumerate(self.chips):
            chip.visible = index < len(tasks)
            if chip.visible:
                chip.show_task(tasks[index], game, portraits)
        self.renovate.light(due is not None and game.story.can_afford(due))
        self.renovate.size_flags_horizontal = Control.SIZE_FILL if tasks else Control.SIZE_EXPAND_FILL
        self.sign.vertical = bool(tasks)
        self.sign.add_theme_constant_override("separation", 0 if tasks else SIGN_GAP)
        self.renovate_words.text = say("MERGE_HUD_RESTYLE" if due is None else "MERGE_HUD_RENOVATE")
        self.next_up.visible = due is not None and not tasks
        self.next_up.text = "" if due is None else phrases.renovation_title(due)
        self._fit_chips()

    def point_of(self, task_id: str) -> Vector2 | None:
        chips = [chip for chip in self.chips if chip.visible and chip.task.id == task_id]
        return chips[0].middle() if chips else None

    def task_at(self, point: Vector2) -> Task | None:
        shown = [chip for chip in self.chips if chip.visible]
        return next((chip.task for chip in shown if chip.get_global_rect().has_point(point)), None)

    def _fit_chips(self) -> None:
        shown = [chip for chip in self.chips if chip.visible]
        gaps = len(shown) * self.row.get_theme_constant("separation")
        width = self.size.x - self.renovate.get_combined_minimum_size().x - gaps
        for chip in shown:
            chip.size_flags_stretch_ratio = 2.0 + len(chip.task.wants)
        shares = sum(chip.size_flags_stretch_ratio for chip in shown)
        for chip in shown:
            chip.fit(width * chip.size_flags_stretch_ratio / shares)

    def _listen_to(self, chip: TaskChip) -> None:
        chip.pressed.connect(lambda: self._on_chip_pressed(chip))

    def _on_chip_pressed(self, chip: TaskChip) -> None:
        missing = self._game.missing_for(chip.task)
        if missing:
            self.item_pressed.emit(missing[0])
        else:
            self.move_pressed.emit(Move(Act.HAND_IN, name=chip.task.id))

    def _on_renovate_pressed(self) -> None:
        self.renovate_pressed.emit()
