"""Whether the player asked for less motion. Like the language, it holds everywhere at once."""

_is_reduced = False


def is_reduced() -> bool:
    return _is_reduced


def reduce(wanted: bool) -> None:
    global _is_reduced
    _is_reduced = wanted
