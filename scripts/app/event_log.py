"""The `--events` file: one JSON object a line."""

from godot import JSON, OK, FileAccess, error_string

from scripts.common.event import Event

STANDARD_OUTPUT = "-"
"""In place of a file name. In a browser, that is the console."""


class EventLog:
    def __init__(self, path: str) -> None:
        self._file: FileAccess | None = None
        self.problem = ""
        if path != STANDARD_OUTPUT:
            self._file = FileAccess.open(path, FileAccess.WRITE)
            error = FileAccess.get_open_error()
            if error != OK:
                self.problem = f"--events cannot write '{path}': {error_string(error)}"

    def write(self, event: Event) -> None:
        line = JSON.stringify(event.as_record(), "", False)
        if self._file is None:
            print(line)
        else:
            self._file.store_line(line)
            # Whoever reads the file may be waiting for this line.
            self._file.flush()
