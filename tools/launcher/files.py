"""Puts a file in place whole or not at all."""

import os
import shutil
from pathlib import Path


def deliver(source: Path, destination: Path, *, executable: bool = False) -> Path:
    """Copies by way of a rename, which also works while the old file is being played."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    partial = destination.with_name(f".{destination.name}.{os.getpid()}.part")
    try:
        shutil.copyfile(source, partial)
        if executable:
            partial.chmod(0o755)
        partial.replace(destination)
    finally:
        partial.unlink(missing_ok=True)
    return destination
