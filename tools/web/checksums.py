"""The engine and the pack are named by their contents, as in `index.0123456789.pck`."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

CHECKSUM_LENGTH = 10


def name_by_checksum(page: Path, endings: tuple[str, ...]) -> tuple[str, list[Path]]:
    """No cache, the browser's or a host's, can then hand out another release's file under the same name."""
    files = [page.with_name(page.stem + ending) for ending in endings]
    stem = f"{page.stem}.{checksum(file.read_bytes() for file in files)}"
    return stem, [file.replace(page.with_name(stem + end)) for file, end in zip(files, endings, strict=True)]


def checksum(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:CHECKSUM_LENGTH]


def checksummed_files(page: Path) -> list[Path]:
    """Those beside the page, of this release or an earlier one."""
    name = re.compile(rf"{re.escape(page.stem)}\.[0-9a-f]{{{CHECKSUM_LENGTH}}}\.(wasm|pck|(audio\..*)?js)")
    return [file for file in page.parent.iterdir() if name.fullmatch(file.name)]
