"""Puts a file in place whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def deliver(source: Path, destination: Path, *, executable: bool = False) -> Path:
    with replacing(destination) as partial:
        shutil.copyfile(source, partial)
        if executable:
            partial.chmod(0o755)
    return destination


@contextmanager
def replacing(destination: Path) -> Iterator[Path]:
    """A file to write, which is then renamed. That also works while the old file is being played."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    partial = destination.with_name(f".{destination.name}.{os.getpid()}.part")
    try:
        yield partial
        partial.replace(destination)
    finally:
        partial.unlink(missing_ok=True)
