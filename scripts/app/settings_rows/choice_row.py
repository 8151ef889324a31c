"""A preference with a few named values, side by side."""

from typing import Any, cast

from godot import Button, ButtonGroup, Container, PackedScene, Texture2D, export, exposed, onready

from scripts.app.settings_rows.setting_row import SettingRow


@exposed
class ChoiceRow(SettingRow):
    option_scene = export(PackedScene)
    """A toggle button."""
    tick = export(Texture2D)
    """Marks the chosen option, so that it is not told by colour alone."""

    options = onready(Container, "%Options")

    def __init__(self) -> None:
        super().__init__()
        self._group = ButtonGroup()
        self._values: list[Any] = []

    def offer(self, value: Any, words: str) -> None:
        """`words` is a key in locale/, or a text that is the same in every language."""
        if value in self._values:
            return
        option = cast(Button, self.option_scene.instantiate())
        option.name = f"Option{len(self._values) + 1}"
        option.text = words
        option.button_group = self._group
        option.pressed.connect(lambda: self.choose(value))
        self._values.append(value)
        self.options.add_child(option)

    def show_value(self, value: Any) -> None:
        for offered, option in zip(self._values, self.options.get_children(), strict=True):
            if isinstance(option, Button):
                option.set_pressed_no_signal(offered == value)
                option.set("icon", self.tick if offered == value else None)
