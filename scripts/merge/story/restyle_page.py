"""Leafs through a restaurant's finished pieces. A style or a layout is changed at a press, for free."""

from collections.abc import Callable
from dataclasses import dataclass

from godot import Button, Signal, VBoxContainer, Vector2, exposed, onready, signal

from scripts.merge.data.project import Project
from scripts.merge.rules.moves import Act, Move
from scripts.merge.setting import Setting
from scripts.merge.story.choices import Choices
from scripts.merge.story.heading import Heading


@dataclass(frozen=True)
class Leaf:
    project: Project
    act: Act
    """RESTYLE or ARRANGE."""


def leaves_of(setting: Setting, chapter_number: int) -> list[Leaf]:
    """All that can be changed in that restaurant so far."""
    leaves: list[Leaf] = []
    for project in setting.storybook.chapters[chapter_number - 1].renovations:
        if project.id in setting.game.story.styles:
            leaves += [Leaf(project, Act.RESTYLE)] if project.styles > 1 else []
            leaves += [Leaf(project, Act.ARRANGE)] if project.layouts > 1 else []
    return leaves


@exposed
class RestylePage(VBoxContainer):
    move_pressed: Signal[Move] = signal()
    done_pressed: Signal[()] = signal()
    turned_to: Signal[str] = signal()
    """The renovation that it now shows, or none for a layout, which takes the whole room."""

    heading = onready(Heading, "%Heading")
    choices = onready(Choices, "%Choices")
    previous = onready(Button, "%Previous")
    following = onready(Button, "%Following")
    done = onready(Button, "%Done")

    floor_plans_of: Callable[[str], list[list[Vector2]]]
    """As for `Diorama.floor_plans`."""
    _setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self._leaves: list[Leaf] = []
        self._place = 0

    def offer(self, setting: Setting, leaves: list[Leaf], first: int) -> None:
        self._setting, self._leaves, self._place = setting, leaves, first
        self.previous.visible = len(leaves) > 1
        self.following.visible = len(leaves) > 1
        self.turn(0)

    def turn(self, step: int) -> None:
        self._place = (self._place + step) % len(self._leaves)
        leaf, story = self._leaves[self._place], self._setting.game.story
        if leaf.act is Act.RESTYLE:
            self.heading.describe(leaf.project, "MERGE_PLANS_FREE_STYLE")
            self.choices.offer_styles(leaf.project, story.styles[leaf.project.id])
        else:
            self.heading.describe(leaf.project, "MERGE_PLANS_FREE_LAYOUT")
            plans = self.floor_plans_of(leaf.project.id)
            self.choices.offer_layouts(leaf.project, plans, story.layouts.get(leaf.project.id, 0))
        self.turned_to.emit(leaf.project.id if leaf.act is Act.RESTYLE else "")

    def _on_chosen(self, choice: int) -> None:
        leaf, story = self._leaves[self._place], self._setting.game.story
        chosen = story.styles if leaf.act is Act.RESTYLE else story.layouts
        if choice != chosen.get(leaf.project.id, 0):
            self.move_pressed.emit(Move(leaf.act, name=leaf.project.id, choice=choice))

    def _on_done_pressed(self) -> None:
        self.done_pressed.emit()
