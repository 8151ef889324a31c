"""The real save code in the real engine, without the game. `ERRAND` says what to do."""

from typing import Any

from godot import JSON, OS

from scripts.cafe.rules.save_form import RECORD_FORM
from scripts.common.saves import json_file
from scripts.common.saves.archive import Archive
from scripts.common.saves.disk_folder import DiskFolder
from tests.saves.ledger import LEDGER, page


def main() -> None:
    errand: dict[str, Any] = JSON.parse_string(OS.get_environment("ERRAND"))
    for folder in errand["folders"]:
        archive = Archive(DiskFolder(folder), True)
        archive.register(RECORD_FORM)
        loaded = archive.load(LEDGER)
        report: dict[str, Any] = {"loaded": loaded, "types": repr(loaded)}
        if "store" in errand:
            archive.store(LEDGER, errand["store"])
        if "import" in errand:
            progress = archive.unpack(json_file.read(f"{folder}/{errand['import']}"))
            report["verdict"] = progress.verdict.name
            report["imported"] = progress.is_good and archive.replace_progress(progress.data)
        report["progress"] = archive.progress()
        report["troubles"] = [mishap.trouble.name for mishap in archive.take_mishaps()]
        print(JSON.stringify(report, "", False, True))
        if "until_killed" in errand:
            count_up(archive, 0 if loaded is None else loaded["till"]["coins"])


def count_up(archive: Archive, coins: int) -> None:
    while not archive.take_mishaps():
        coins += 1
        archive.store(LEDGER, page(coins))
        print(coins)
