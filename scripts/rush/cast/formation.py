"""How a party keeps together: two by two when it stands, and in single file when it walks."""

ABREAST = 0.6
BEHIND = 0.52
FILE_GAP = 0.75
"""All in metres between one guest and the next."""


def rank(index: int, count: int) -> tuple[float, float]:
    """How far to the left and to the front of its party's middle a guest stands."""
    is_alone = index == count - 1 and index % 2 == 0
    across = 0.0 if is_alone else ABREAST * (index % 2 - 0.5)
    return across, BEHIND * ((count - 1) // 2 / 2.0 - index // 2)


def waits(approaches: list[float], speed: float) -> list[float]:
    """The seconds that each must wait to fall into file, given their metres to where their ways join."""
    seconds = [0.0] * len(approaches)
    clear_at = 0.0
    for index in sorted(range(len(approaches)), key=lambda each: approaches[each]):
        joins_at = max(approaches[index], clear_at)
        seconds[index] = (joins_at - approaches[index]) / speed
        clear_at = joins_at + FILE_GAP
    return seconds
