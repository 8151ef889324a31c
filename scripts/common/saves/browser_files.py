"""A browser's download, and its file picker."""

from collections.abc import Callable
from typing import Any

from godot import JavaScriptBridge, PackedByteArray

from scripts.common.saves import json_file
from scripts.common.saves.reading import Reading, Verdict
from scripts.common.saves.screening import MOST_BYTES

# Safari forgets an input that nothing refers to, so the latest is kept on the function.
PICKER = """
window.ProgressPicker = function (mostBytes, answer) {
    const input = (ProgressPicker.input = document.createElement("input"));
    input.type = "file";
    input.accept = ".json,application/json";
    input.onchange = () => input.files[0]?.slice(0, mostBytes).arrayBuffer().then(answer, () => answer(null));
    input.click();
};
"""


class BrowserFiles:
    def __init__(self, on_uploaded: Callable[[Reading], None]) -> None:
        self._on_uploaded = on_uploaded
        # JavaScript can call back only while we hold this.
        self._answer = JavaScriptBridge.create_callback(self._on_answered)
        JavaScriptBridge.eval(PICKER, True)

    def download(self, name: str, contents: PackedByteArray, media_type: str) -> None:
        JavaScriptBridge.download_buffer(contents, name, media_type)

    def upload(self) -> None:
        """Browsers allow this only just after a click, a tap or a key press."""
        JavaScriptBridge.create_object("ProgressPicker", MOST_BYTES + 1, self._answer)

    def _on_answered(self, arguments: list[Any]) -> None:
        if arguments[0] is None:
            self._on_uploaded(Reading(Verdict.UNREADABLE))
        else:
            self._on_uploaded(json_file.decode(JavaScriptBridge.js_buffer_to_packed_byte_array(arguments[0])))
