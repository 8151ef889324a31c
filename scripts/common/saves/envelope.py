"""The outer object of every file. It never changes, so that any release can tell a newer file."""

from typing import Any

from scripts.common.saves.reading import Verdict
from scripts.common.saves.shapes import Whole

GAME = "srolline-cafe"
VERSION = Whole(1)


def seal(kind: str, version: int, data: dict[str, Any]) -> dict[str, Any]:
    return {"game": GAME, "kind": kind, "version": version, "data": data}


def inspect(document: Any, kind: str, newest_version: int) -> Verdict:
    """When this is good, `version` is one that we know and `data` is an object."""
    if not isinstance(document, dict) or document.get("game") != GAME or document.get("kind") != kind:
        return Verdict.FOREIGN
    if VERSION.fault(document.get("version")):
        return Verdict.MISSHAPEN
    if document["version"] > newest_version:
        return Verdict.NEWER
    return Verdict.GOOD if isinstance(document.get("data"), dict) else Verdict.MISSHAPEN
