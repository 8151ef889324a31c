"""`python3 -m tools.balance [--seeds N] [LEVEL ...]` prints how each kind of bot fares at each level."""

import sys
from argparse import ArgumentParser
from dataclasses import astuple, fields

from scripts.rush.rules.terms import Terms
from tools.balance.levels import read_levels
from tools.balance.practice import Standing, measure
from tools.launcher.build import build
from tools.launcher.engine.finder import find_engine
from tools.launcher.errors import LauncherError


def row(number: int, terms: Terms, seeds: int) -> str:
    shares = [f"{100 * share:g}%" for share in astuple(measure(terms, seeds))]
    return f"| {' | '.join([str(number), f'{terms.goal:,}', f'{terms.expert_goal:,}', *shares])} |"


def main() -> None:
    parser = ArgumentParser(prog="python3 -m tools.balance", description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="shifts for each bot and level")
    parser.add_argument(
        "levels", type=int, nargs="*", metavar="LEVEL", help="the default is all but the endless one"
    )
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds must be 1 or more")
    engine = find_engine()
    build(engine, "import")
    levels = read_levels(engine.path)
    numbers = options.levels or [number for number, terms in enumerate(levels, 1) if not terms.is_endless]
    if not all(1 <= number <= len(levels) for number in numbers):
        parser.error(f"the levels are 1 to {len(levels)}")
    headings = [
        "Level",
        "Goal",
        "Expert goal",
        *(each.name.replace("_", " ").capitalize() for each in fields(Standing)),
    ]
    print(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for number in numbers:
        print(row(number, levels[number - 1], options.seeds), flush=True)


if __name__ == "__main__":
    try:
        main()
    except LauncherError as error:
        sys.exit(str(error))
