"""What is wrong with a scene, in words for the artist who can mend it.

A node takes part by having a `find_mistakes` method. The editor, the tests and debug builds all ask it.
"""

from dataclasses import dataclass
from typing import cast

from godot import OS, Node, PackedScene

from scripts.common.text import DEFAULT_LANGUAGE, imported_texts


@dataclass
class Mistake:
    node: Node
    text: str

    def seen_from(self, root: Node) -> str:
        return f"{self.node.name if self.node is root else root.get_path_to(self.node)}: {self.text}"


def report(scene: Node) -> str:
    """Why a scene that is about to enter the tree cannot be played, a line each. A release does not look."""
    if not OS.is_debug_build():
        return ""
    lines = [mistake.seen_from(scene) for mistake in mistakes_under(scene)]
    return "\n  ".join([f"{scene.scene_file_path} cannot be played:", *lines]) if lines else ""


def mistakes_under(root: Node) -> list[Mistake]:
    found: list[Mistake] = []
    for node in [root, *root.find_children("*", "", True, False)]:
        if node.has_method("find_mistakes"):
            found += cast(list[Mistake], node.call("find_mistakes"))
    return found


def mistakes_in(scene: PackedScene) -> list[str]:
    """For a scene that is only instanced in mid-play. Each line names its file."""
    root = scene.instantiate()
    lines = [f"{scene.resource_path}, {mistake.seen_from(root)}" for mistake in mistakes_under(root)]
    root.free()
    return lines


def missing_parts(node: Node, parts: dict[str, str]) -> list[Mistake]:
    """`parts` gives the engine class that is needed at each path."""
    found: list[Mistake] = []
    for path, kind in parts.items():
        part = node.get_node_or_null(path)
        if part is None or not part.is_class(kind):
            marked = ', marked "Access as Unique Name"' if path.startswith("%") else ""
            found.append(Mistake(node, f"It needs a {kind} named {path.removeprefix('%')}{marked}."))
    return found


def missing_markers(node: Node, path: str) -> list[Mistake]:
    holder = node.get_node_or_null(path)
    if holder is None or any(child.is_class("Marker3D") for child in holder.get_children()):
        return []
    return [Mistake(node, f"It needs at least one Marker3D under {holder.name}.")]


def lacks_row(key: str) -> bool:
    """False while there are no tables to look in, as during a first import."""
    return bool(lacking_rows([key]))


def lacking_rows(keys: list[str]) -> list[str]:
    """The same for many, reading the tables once."""
    cells = imported_texts().get(DEFAULT_LANGUAGE, {})
    return [key for key in keys if cells and not cells.get(key, "")]
