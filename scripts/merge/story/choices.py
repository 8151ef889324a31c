"""Up to three buttons in a row, for a piece's styles or for its layouts."""

from godot import Button, HBoxContainer, Signal, Vector2, export, exposed, signal

from scripts.merge.data.project import Project
from scripts.merge.story.choice import Choice

NUMBERS = ["1", "2", "3"]


@exposed
class Choices(HBoxContainer):
    chosen: Signal[int] = signal()

    buttons = export(list[Choice])
    """From left to right."""

    def __init__(self) -> None:
        super().__init__()
        self.choice = 0

    def _ready(self) -> None:
        for index in range(len(self.buttons)):
            self._listen_to(index)

    def offer_styles(self, project: Project, choice: int) -> None:
        self._offer(project.styles, choice)
        for index in range(project.styles):
            key = f"MERGE_STYLE_{project.id.upper()}_{NUMBERS[index]}"
            self.buttons[index].show_style(key, project.swatches[2 * index : 2 * index + 2])

    def offer_layouts(self, project: Project, plans: list[list[Vector2]], choice: int) -> None:
        self._offer(len(plans), choice)
        for index, tables in enumerate(plans):
            self.buttons[index].show_layout(f"MERGE_LAYOUT_{project.id.upper()}_{NUMBERS[index]}", tables)

    def chosen_button(self) -> Button:
        return self.buttons[self.choice]

    def _offer(self, count: int, choice: int) -> None:
        self.visible = count > 1
        for index, button in enumerate(self.buttons):
            button.visible = index < count
        # A save may name a style that a designer has since removed.
        self._mark(min(choice, count - 1))

    def _mark(self, choice: int) -> None:
        self.choice = choice
        for index, button in enumerate(self.buttons):
            button.mark(index == choice)

    def _listen_to(self, index: int) -> None:
        self.buttons[index].pressed.connect(lambda: self._choose(index))

    def _choose(self, index: int) -> None:
        self._mark(index)
        self.chosen.emit(index)
