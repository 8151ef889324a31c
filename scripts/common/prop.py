"""Anything that an artist places in a scene."""

from godot import Node3D, exposed


@exposed(tool=True)
class Prop(Node3D):
    """Gives the editor somewhere to show what is wrong with it. It does nothing in the game."""

    def __init__(self) -> None:
        super().__init__()
        self.warnings: list[str] = []

    def _get_configuration_warnings(self) -> list[str]:
        return self.warnings
