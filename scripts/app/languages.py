"""Installs the translations before any screen is ready."""

from godot import Node, exposed

from scripts.common import text


@exposed
class Languages(Node):
    def _enter_tree(self) -> None:
        text.install_languages()
