"""Keeps two runs from setting up the same thing at once."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.launcher.progress import notice

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

else:
    import fcntl

    def _take(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        # An installer that outlives a killed launcher keeps the lock until it has ended too.
        os.set_inheritable(descriptor, True)
        return True


@contextmanager
def exclusive(lock_file: Path, work: str) -> Iterator[None]:
    """Waits for the lock and holds it. The system frees it when its holder dies, so it never goes stale."""
    lock_file.parent.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(lock_file, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        if not _take(descriptor):
            notice(f"Waiting for another run to finish {work}...")
            while not _take(descriptor):
                time.sleep(0.1)
        yield
    finally:
        os.close(descriptor)
