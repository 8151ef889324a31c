"""The chapter's progress, the tasks, and the renovation that they pay for."""

from typing import cast

from godot import Button, Control, Label, PackedScene, ProgressBar, Signal, export, exposed, onready, signal

from scripts.common.pool import show_copies
from scripts.common.text import plain, say
from scripts.merge.menus.page import Page
from scripts.merge.menus.task_row import TaskRow
from scripts.merge.overlay import phrases
from scripts.merge.rules.moves import Act, Move
from scripts.merge.rules.terms import Task


@exposed
class TaskList(Page):
    """Tasks that are done stay until their renovation is, so that nothing moves under the finger."""

    renovate_pressed: Signal[()] = signal()

    row_scene = export(PackedScene)
    """One is made for each task."""

    chapter = onready(Label, "%Chapter")
    progress = onready(ProgressBar, "%Progress")
    tally = onready(Label, "%Tally")
    rows = onready(Control, "%Rows")
    goal_caption = onready(Control, "%GoalCaption")
    goal = onready(Label, "%Goal")
    cost = onready(Control, "%Cost")
    stars = onready(Label, "%GoalStars")
    renovate = onready(Button, "%GoRenovate")

    def __init__(self) -> None:
        super().__init__()
        self._tasks: list[Task] = []

    def refresh(self) -> None:
        super().refresh()
        self._show_chapter()
        self._show_goal()
        self._show_tasks()

    def _show_chapter(self) -> None:
        story = self.game.story
        name = plain(f"MERGE_CHAPTER_{story.chapter.id.upper()}")
        self.chapter.text = say("MERGE_LIST_CHAPTER", {"number": str(story.chapter_number), "name": name})
        done = len([each for each in story.chapter.renovations if each.id in story.styles])
        self.progress.value = done / len(story.chapter.renovations)
        self.tally.text = f"{done}/{len(story.chapter.renovations)}"

    def _show_goal(self) -> None:
        story, due = self.game.story, self.game.story.next_renovation
        self.goal_caption.visible = self.cost.visible = due is not None
        self.goal.text = say("MERGE_LIST_ALL_FIXED") if due is None else phrases.renovation_title(due)
        self.stars.text = "" if due is None else f"{story.stars}/{due.cost}"
        self.renovate.text = "MERGE_HUD_RESTYLE" if due is None else "MERGE_HUD_RENOVATE"
        is_affordable = due is not None and story.can_afford(due)
        self.renovate.theme_type_variation = "SmallButton" if is_affordable else "Option"

    def _show_tasks(self) -> None:
        story, due = self.game.story, self.game.story.next_renovation
        self._tasks = story.open_tasks()
        if due is not None:
            shown = story.handed_in + [task.id for task in self._tasks]
            self._tasks = [task for task in due.tasks if task.id in shown]
        made = self.rows.get_child_count()
        rows = [cast(TaskRow, row) for row in show_copies(self.rows, self.row_scene, len(self._tasks))]
        for row in rows[made:]:
            row.chosen.connect(self._on_task_chosen)
        for index, row in enumerate(rows):
            row.show_task(self._tasks[index], self.game, self.portraits)
        ready = [row.button for row in rows if row.is_ready]
        waiting = [row.button for row in rows if row.button.visible]
        self.first_focus = [*ready, *waiting, self.renovate][0]

    def _on_task_chosen(self, index: int) -> None:
        task = self._tasks[index]
        missing = self.game.missing_for(task)
        if missing:
            self.item_pressed.emit(missing[0])
        else:
            self.move_pressed.emit(Move(Act.HAND_IN, name=task.id))

    def _on_renovate_pressed(self) -> None:
        self.dismiss()
        self.renovate_pressed.emit()
