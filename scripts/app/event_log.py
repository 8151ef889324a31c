"""The `--events` file: one JSON object a line."""

from godot import JSON, OK, FileAccess, error_string

from scripts.common.event import Event


class EventLog:
    def __init__(self, path: str) -> None:
        self._file = FileAccess.open(path, FileAccess.WRITE)
        error = FileAccess.get_open_error()
        self.problem = "" if error == OK else f"--events cannot write '{path}': {error_string(error)}"

    def write(self, event: Event) -> None:
        self._file.store_line(JSON.stringify(event.as_record(), "", False))
        # Whoever reads the file may be waiting for this line.
        self._file.flush()
