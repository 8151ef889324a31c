"""Picks a file or a folder where the system has no dialog of its own.

The engine's FileDialog has English labels and small targets, and a gamepad cannot type its file name.
"""

from collections.abc import Callable
from typing import cast

from godot import (
    OK,
    OS,
    Button,
    DirAccess,
    Label,
    PackedScene,
    ScrollContainer,
    VBoxContainer,
    export,
    exposed,
    onready,
)

from scripts.common.card import Card
from scripts.common.icons import icon
from scripts.common.saves.disk_folder import DiskFolder
from scripts.common.saves.folder import unused_name
from scripts.common.saves.parcel import PROGRESS, FileKind


@exposed
class FileCard(Card):
    entry_scene = export(PackedScene)
    """The button for one file or folder."""

    heading = onready(Label, "%Heading")
    place = onready(Label, "%Place")
    scroll = onready(ScrollContainer, "%Scroll")
    entries = onready(VBoxContainer, "%Entries")
    nothing_here = onready(Label, "%NothingHere")
    up = onready(Button, "%Up")
    save_here = onready(Button, "%SaveHere")

    def __init__(self) -> None:
        super().__init__()
        self._folder: DirAccess | None = None
        self._stem = ""
        self._kind = PROGRESS
        self._on_chosen: Callable[[str], None] | None = None

    def choose_file(self, on_chosen: Callable[[str], None]) -> None:
        self._open("", PROGRESS, on_chosen)

    def choose_folder(self, stem: str, on_chosen: Callable[[str], None], kind: FileKind = PROGRESS) -> None:
        """Gives the path of a file that is not there yet."""
        self._open(stem, kind, on_chosen)

    def _open(self, stem: str, kind: FileKind, on_chosen: Callable[[str], None]) -> None:
        self._stem = stem
        self._kind = kind
        self._on_chosen = on_chosen
        self.heading.text = kind.heading if stem else "PROGRESS_IMPORT"
        self.save_here.visible = bool(stem)
        self.first_focus = self.save_here if stem else self.up
        if self._folder is None or not self._folder.dir_exists("."):
            self._folder = _first_folder(kind)
        self._list()
        self.present()

    def _list(self) -> None:
        assert self._folder is not None
        for old in self.entries.get_children():
            # It stays in the tree until it is freed, because the engine may still send it a finger's lift.
            cast(Button, old).hide()
            old.queue_free()
        self.place.text = self._folder.get_current_dir()
        leaving = self.entries.get_child_count()
        names = _names_in(self._folder)
        for name in names:
            if not self._stem and name.lower().endswith(".json") and self._folder.file_exists(name):
                self._add_entry(name, False)
        for name in names:
            if self._folder.dir_exists(name):
                self._add_entry(name, True)
        self.nothing_here.visible = not self._stem and self.entries.get_child_count() == leaving
        self.scroll.scroll_vertical = 0

    def _add_entry(self, name: str, is_folder: bool) -> None:
        entry = self.entry_scene.instantiate()
        assert isinstance(entry, Button)
        entry.text = name
        entry.icon = icon("chevron" if is_folder else "import")
        if is_folder:
            entry.pressed.connect(lambda: self._enter(name))
        else:
            entry.pressed.connect(lambda: self._choose(name))
        self.entries.add_child(entry)

    def _enter(self, name: str) -> None:
        if self._folder is not None and self._folder.change_dir(name) == OK:
            # The entry that has the focus is about to go. Its ring shows only if it did before.
            focused = self.get_viewport().gui_get_focus_owner()
            self.up.grab_focus(focused is None or not focused.has_focus(True))
            self._list()

    def _choose(self, name: str) -> None:
        self.dismiss()
        if self._on_chosen is not None:
            self._on_chosen(f"{self.place.text.removesuffix('/')}/{name}")

    def _on_up_pressed(self) -> None:
        self._enter("..")

    def _on_save_here_pressed(self) -> None:
        self._choose(unused_name(DiskFolder(self.place.text), self._stem, self._kind.extension))


def _first_folder(kind: FileKind) -> DirAccess:
    paths = [OS.get_system_dir(kind.home), OS.get_environment("HOME"), "/"]
    # Where the system names no such folder, the engine answers ".".
    return DirAccess.open(next(path for path in paths if path not in ("", ".") and DirAccess.open(path)))


def _names_in(folder: DirAccess) -> list[str]:
    """Empty for a folder that may not be read."""
    names: list[str] = []
    if folder.list_dir_begin() == OK:
        while name := folder.get_next():
            names.append(name)
        folder.list_dir_end()
    return sorted(names, key=lambda name: name.lower())
