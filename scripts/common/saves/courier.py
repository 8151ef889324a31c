"""Carries one file between the game and wherever the player keeps it."""

from typing import Any

from godot import OK, OS, DisplayServer, Image, Node, PackedByteArray, Signal, exposed, onready, signal

from scripts.common.saves import json_file, whole_file
from scripts.common.saves.browser_files import BrowserFiles
from scripts.common.saves.file_card import FileCard
from scripts.common.saves.parcel import PICTURE, PROGRESS, FileKind, Receipt
from scripts.common.saves.reading import Reading
from scripts.common.saves.screening import MOST_BYTES
from scripts.common.text import plain


@exposed
class Courier(Node):
    """Uses the browser, or else the system's dialog, or else our own card. Cancelling signals nothing."""

    sent: Signal[bool] = signal()
    """False if the file could not be written. `receipt` has the details."""
    fetched: Signal[Reading] = signal()

    file_card = onready(FileCard, "%FileCard")

    def __init__(self) -> None:
        super().__init__()
        self.receipt = Receipt()
        self._parcel = PackedByteArray()
        self._browser = BrowserFiles(self._on_uploaded) if OS.has_feature("web") else None

    def send(self, stem: str, document: dict[str, Any]) -> None:
        contents = json_file.encode(document)
        if len(contents) > MOST_BYTES:
            self._report(Receipt(setback=whole_file.Setback.NO_ROOM))
        else:
            self._send(stem, PROGRESS, contents)

    def send_picture(self, stem: str, picture: Image) -> None:
        self._send(stem, PICTURE, picture.save_png_to_buffer())

    def fetch(self) -> None:
        if self._browser is not None:
            self._browser.upload()
        elif not self._show_system_dialog("", PROGRESS):
            self.file_card.choose_file(self._read)

    def _send(self, stem: str, kind: FileKind, contents: PackedByteArray) -> None:
        self._parcel = contents
        name = f"{stem}.{kind.extension}"
        if self._browser is not None:
            self._browser.download(name, contents, kind.media_type)
            self._report(Receipt(name))
        elif not self._show_system_dialog(name, kind):
            self.file_card.choose_folder(stem, self._write, kind)

    def _show_system_dialog(self, name: str, kind: FileKind) -> bool:
        """Saves under `name`, or with no name opens a file.

        Not a FileDialog node, which would add `.json` to the `content://` address that Android gives.
        """
        if not DisplayServer.has_feature(DisplayServer.FEATURE_NATIVE_DIALOG_FILE):
            return False
        mode = DisplayServer.FILE_DIALOG_MODE_SAVE_FILE if name else DisplayServer.FILE_DIALOG_MODE_OPEN_FILE
        # Android filters by media type, and a file that came by chat or mail may have any.
        pattern = f"*.{kind.extension};{kind.extension.upper()};{kind.media_type}"
        filters = [] if OS.has_feature("android") and not name else [pattern]
        title = plain(kind.heading if name else "PROGRESS_IMPORT")
        answer = self._on_save_answered if name else self._on_open_answered
        folder = OS.get_system_dir(kind.home)
        return DisplayServer.file_dialog_show(title, folder, name, False, mode, filters, answer) == OK

    def _write(self, path: str) -> None:
        self._report(Receipt(path, whole_file.write(path, self._parcel)))

    def _report(self, receipt: Receipt) -> None:
        self.receipt = receipt
        self.sent.emit(receipt.setback is None)

    def _read(self, path: str) -> None:
        self.fetched.emit(json_file.read(path))

    def _on_save_answered(self, is_chosen: bool, paths: Any, filter_index: int) -> None:
        if is_chosen and len(paths) > 0:
            self._write(paths[0])

    def _on_open_answered(self, is_chosen: bool, paths: Any, filter_index: int) -> None:
        if is_chosen and len(paths) > 0:
            self._read(paths[0])

    def _on_uploaded(self, file: Reading) -> None:
        self.fetched.emit(file)
