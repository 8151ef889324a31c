"""Notices and progress. They go to standard error, so that a command's own output stands alone."""

import sys


def notice(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class Progress:
    """A percentage: one line that rewrites itself on a terminal, a few plain lines in a log."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._in_place = sys.stderr.isatty()
        self._shown: int | None = None

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._in_place and self._shown is not None:
            notice("")

    def show(self, fraction: float) -> None:
        step = 1 if self._in_place else 25
        percent = int(fraction * 100) // step * step
        if percent == self._shown:
            return
        self._shown = percent
        line = f"  {self._label}: {percent}%"
        if self._in_place:
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        else:
            notice(line)
