"""A `Folder` with Windows' two-step rename, that dies or fails at the step of a test's choosing."""

import json

from scripts.common.saves.reading import Reading, Verdict


class Killed(Exception):
    pass


class MemoryFolder:
    def __init__(self, files=None, kill_at=None, fail_at=None):
        self.files = dict(files or {})
        self.steps = 0
        self.is_read_only = False
        self._kill_at = kill_at
        self._fail_at = fail_at
        self._written = set()

    def has(self, name):
        return name in self.files

    def read(self, name):
        if name not in self.files:
            return Reading(Verdict.MISSING)
        if self.files[name] is None:
            return Reading(Verdict.UNREADABLE)
        try:
            return Reading(Verdict.GOOD, json.loads(self.files[name]))
        except ValueError:
            return Reading(Verdict.GARBLED)

    def is_as_written(self, name):
        return self.files.get(name) in self._written

    def write(self, name, document):
        text = json.dumps(document)
        for part in ("", text[: len(text) // 2], text):
            if not self._step():
                if not self.is_read_only:
                    self.files.pop(name, None)
                return False
            self.files[name] = part
        self._written.add(text)
        return True

    def move(self, name, new_name):
        if not self._step():
            return False
        self.files.pop(new_name, None)
        if not self._step():
            return False
        self.files[new_name] = self.files.pop(name)
        return True

    def remove(self, name):
        if name in self.files and self._step():
            del self.files[name]
        return name not in self.files

    def _step(self):
        self.steps += 1
        if self.steps == self._kill_at:
            raise Killed
        return self.steps != self._fail_at and not self.is_read_only


def every_kill(files, act):
    """The files that `act(folder)` leaves when it is killed at each of its steps, and when it is not."""
    for step in range(1, 999):
        folder = MemoryFolder(files, kill_at=step)
        try:
            act(folder)
        except Killed:
            yield folder.files
        else:
            yield folder.files
            return
    raise AssertionError("It never finished.")
