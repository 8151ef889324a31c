"""Copies of one scene, kept from one showing to the next."""

from typing import cast

from godot import Control, PackedScene


def show_copies(holder: Control, scene: PackedScene, count: int) -> list[Control]:
    """Makes those that are lacking, and hides those that are left over."""
    for _ in range(count - holder.get_child_count()):
        holder.add_child(scene.instantiate(), True)
    copies = [cast(Control, child) for child in holder.get_children()]
    for index, copy in enumerate(copies):
        copy.visible = index < count
    return copies[:count]
