"""The texts of the licences, from their files and from the engine that is running."""

from typing import Any

from godot import Engine, FileAccess

from scripts.app.paragraphs import unwrapped

OURS = "res://LICENSE"
ENGINE = "engine"
LIBRARIES = "libraries"


def pages_of(source: str) -> list[str]:
    """`source` is ENGINE, LIBRARIES or a file's path."""
    if source == ENGINE:
        return [unwrapped(Engine.get_license_text())]
    if source == LIBRARIES:
        texts: dict[str, str] = Engine.get_license_info()
        return [_libraries(), *[f"{name}\n\n{unwrapped(text)}" for name, text in texts.items()]]
    if not FileAccess.file_exists(source):
        raise ValueError(f"the licence {source} is missing: add it to the export preset's include filter")
    return [unwrapped(FileAccess.get_file_as_string(source))]


def _libraries() -> str:
    """Each with its owners, and the names of the licences that the next pages give in full."""
    entries: list[str] = []
    libraries: list[dict[str, Any]] = Engine.get_copyright_info()
    for library in libraries:
        lines: list[str] = [library["name"]]
        parts: list[dict[str, Any]] = library["parts"]
        for part in parts:
            owners: list[str] = part["copyright"]
            lines += [f"© {owner}" for owner in owners]
            lines.append(part["license"])
        entries.append("\n".join(lines))
    return "\n\n".join(entries)
