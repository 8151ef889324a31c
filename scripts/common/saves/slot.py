"""One form's files. Whenever the game is killed, they hold the last change or the one before it."""

from typing import Any

from scripts.common.saves.folder import Folder, unused_name
from scripts.common.saves.form import Form
from scripts.common.saves.mishap import Mishap, Trouble
from scripts.common.saves.reading import Reading, Verdict

IMPORT_MARK = "import.ready"
"""Written once every shop's part of an import is on disk. Without it the parts count for nothing."""


class Slot:
    def __init__(self, form: Form, folder: Folder, may_write: bool, mishaps: list[Mishap]) -> None:
        self.form = form
        self.data: dict[str, Any] | None = None
        self.barrier: Trouble | None = None
        """Why the files must be left alone for the rest of this run."""
        self._folder = folder
        self._may_write = may_write
        self._mishaps = mishaps
        self._is_behind = False
        self._file = f"{form.name}.json"
        self._draft = f"{form.name}.json.tmp"
        self._backup = f"{form.name}.json.bak"
        self._incoming = f"{form.name}.json.import"

    def open(self) -> None:
        """Loads the newest good copy, and puts the files in order."""
        names = [self._file, self._draft, self._backup]
        if self._folder.has(IMPORT_MARK):
            names.insert(0, self._incoming)
        readings = {name: self._read(name) for name in names}
        source = next((name for name in names if readings[name].is_good), "")
        if source:
            self.data = readings[source].data
        if not self._may_write or self._meets_barrier(list(readings.values())):
            return
        # A cut draft is only the trace of a kill.
        damaged = [name for name in names if readings[name].is_damaged and name != self._draft]
        if source == self._backup:
            self._report(Trouble.RESTORED)
        elif damaged:
            self._report(Trouble.SET_ASIDE if source else Trouble.STARTED_OVER)
        if not (all(self._set_aside(name) for name in damaged) and self._reinstate(source)):
            self._report(Trouble.NOT_SAVED)

    def store(self, data: dict[str, Any]) -> None:
        if data != self.data:
            self.data = data
            self._is_behind = True

    def flush(self) -> None:
        """Writes what is not yet on disk. After a failure the next call tries again."""
        if self._is_behind and self._may_write and self.barrier is None:
            self._is_behind = not self._write()
            if self._is_behind and self.barrier is None:
                self._report(Trouble.NOT_SAVED)

    def stage_import(self, data: dict[str, Any]) -> bool:
        return (
            self._may_write and self._make_way() and self._folder.write(self._incoming, self.form.seal(data))
        )

    def accept_import(self, data: dict[str, Any]) -> None:
        self.data = data
        self._is_behind = False

    def settle_import(self) -> bool:
        """Finishes an import that got as far as its mark, and drops one that did not."""
        if not self._folder.has(self._incoming):
            return True
        if self._folder.has(IMPORT_MARK):
            return self._make_way() and self._promote(self._incoming)
        return self._folder.remove(self._incoming)

    def _reinstate(self, source: str) -> bool:
        if source == self._draft and not self._folder.move(self._draft, self._file):
            return False
        return self._write() if source == self._backup else self.settle_import()

    def _write(self) -> bool:
        assert self.data is not None
        document = self.form.seal(self.data)
        is_written = self.settle_import() and self._make_way() and self._folder.write(self._draft, document)
        if not (is_written and self._promote(self._draft)):
            return False
        # So that even the first save has a second copy.
        if not self._folder.has(self._backup) and self._folder.write(self._draft, document):
            self._folder.move(self._draft, self._backup)
        return True

    def _promote(self, name: str) -> bool:
        if self._folder.has(self._file) and not self._folder.move(self._file, self._backup):
            return False
        return self._folder.move(name, self._file)

    def _make_way(self) -> bool:
        """Looks again at what is about to be replaced: another program may have changed it."""
        for name in [self._file, self._backup]:
            if self._folder.is_as_written(name):
                continue
            reading = self._read(name)
            if self._meets_barrier([reading]):
                return False
            if reading.is_damaged:
                if not self._set_aside(name):
                    return False
                self._report(Trouble.SET_ASIDE)
        return True

    def _meets_barrier(self, readings: list[Reading]) -> bool:
        verdicts = [reading.verdict for reading in readings]
        if self.barrier is None and (Verdict.NEWER in verdicts or Verdict.UNREADABLE in verdicts):
            self.barrier = Trouble.NEWER if Verdict.NEWER in verdicts else Trouble.UNREADABLE
            self._report(self.barrier)
        return self.barrier is not None

    def _read(self, name: str) -> Reading:
        reading = self._folder.read(name)
        return self.form.unseal(reading.data) if reading.is_good else reading

    def _set_aside(self, name: str) -> bool:
        return self._folder.move(name, unused_name(self._folder, f"{self.form.name}.damaged"))

    def _report(self, trouble: Trouble) -> None:
        self._mishaps.append(Mishap(trouble, self.form))
