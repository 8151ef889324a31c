"""`python3 -m tools.balance [--shop NAME] [--seeds N] [LEVEL ...]` prints how bots fare at each level."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any, Protocol

from tools.balance import diner, merge, toast
from tools.launcher.build import build
from tools.launcher.engine.finder import find_engine
from tools.launcher.errors import LauncherError


class Study(Protocol):
    HEADINGS: list[str]

    def read_levels(self, engine: Path) -> list[Any]: ...

    def cells(self, terms: Any, seeds: int) -> list[str]:
        """One level's row, after its number."""


STUDIES: dict[str, Study] = {"rush": diner, "toast": toast, "merge": merge}


def main() -> None:
    parser = ArgumentParser(prog="python3 -m tools.balance", description=__doc__)
    parser.add_argument("--shop", choices=STUDIES, default="rush", help="the default is the diner")
    parser.add_argument("--seeds", type=int, default=200, help="rounds for each bot and level")
    parser.add_argument(
        "levels", type=int, nargs="*", metavar="LEVEL", help="the default is all but an endless one"
    )
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds must be 1 or more")
    engine, study = find_engine(), STUDIES[options.shop]
    build(engine, "import")
    levels = study.read_levels(engine.path)
    finite = [number for number, terms in enumerate(levels, 1) if not getattr(terms, "is_endless", False)]
    numbers = options.levels or finite
    if not all(1 <= number <= len(levels) for number in numbers):
        parser.error(f"the levels are 1 to {len(levels)}")
    print(f"| {' | '.join(study.HEADINGS)} |\n{'|---' * len(study.HEADINGS)}|")
    for number in numbers:
        print(f"| {number} | {' | '.join(study.cells(levels[number - 1], options.seeds))} |", flush=True)


if __name__ == "__main__":
    try:
        main()
    except LauncherError as error:
        sys.exit(str(error))
