from collections.abc import Callable

RINGERS: list[Callable[[], int]] = []


def make_ringer() -> Callable[[], int]:
    return lambda: 2
