"""Remembers what a recipe last wrote, which tells our own files from those an artist has changed."""

import hashlib
from enum import Enum
from pathlib import Path

from tools.assets.registry import Product


class Outcome(Enum):
    WRITTEN = "written"
    UNCHANGED = "unchanged"
    KEPT = "kept"


class Ledger:
    """One recipe module's checksums, in the form that sha256sum reads."""

    def __init__(self, root: Path, module: str) -> None:
        self._root = root
        self._file = root / "tools" / "assets" / "ledger" / f"{module}.sha256"
        lines = self._file.read_text(encoding="utf-8").splitlines() if self._file.exists() else []
        self._sums = {path: checksum for checksum, _, path in (line.partition("  ") for line in lines)}

    def deliver(self, path: str, product: Product) -> Outcome:
        """Writes the file, unless what is there is someone else's work."""
        file = self._root / path
        present = _checksum(file.read_bytes()) if file.exists() else None
        made = _checksum(product.content)
        if present not in (None, made, self._sums.get(path)):
            return Outcome.KEPT
        settings = file.with_name(file.name + ".import")
        if product.import_settings and not settings.exists():
            _write(settings, product.import_settings.encode())
        if present != made:
            _write(file, product.content)
        if self._sums.get(path) != made:
            self._sums[path] = made
            self._save()
        return Outcome.UNCHANGED if present == made else Outcome.WRITTEN

    def _save(self) -> None:
        listed = [path for path in sorted(self._sums) if (self._root / path).exists()]
        _write(self._file, "".join(f"{self._sums[path]}  {path}\n" for path in listed).encode())


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write(file: Path, content: bytes) -> None:
    """All or nothing, since half a file would pass for an artist's."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.part")
    draft.write_bytes(content)
    draft.replace(file)
