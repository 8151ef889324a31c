"""The one file that carries every shop's progress to another device."""

from typing import Any

from scripts.common.saves import envelope
from scripts.common.saves.form import Form
from scripts.common.saves.reading import Reading, Verdict

KIND = "progress"
VERSION = 1


def pack(forms: list[Form], progress: dict[str, Any]) -> dict[str, Any]:
    """`progress` holds the data of each shop that has some, by its form's name."""
    files = {form.name: form.seal(progress[form.name]) for form in forms if form.name in progress}
    return envelope.seal(KIND, VERSION, files)


def unpack(forms: list[Form], document: dict[str, Any]) -> Reading:
    """Checks each shop's part as its own file would be checked. One bad part refuses them all."""
    verdict = envelope.inspect(document, KIND, VERSION)
    if verdict is not Verdict.GOOD:
        return Reading(verdict)
    files: dict[str, Any] = document["data"]
    readings = {form.name: form.unseal(files[form.name]) for form in forms if form.name in files}
    # A shop that we have never heard of comes from a later release.
    if len(readings) < len(files) or any(part.verdict is Verdict.NEWER for part in readings.values()):
        return Reading(Verdict.NEWER)
    if not all(part.is_good for part in readings.values()):
        return Reading(Verdict.MISSHAPEN)
    return Reading(Verdict.GOOD, {name: part.data for name, part in readings.items()})
