"""`python3 -m tools.balance [--seeds N] [LEVEL ...]` prints how each kind of bot fares at each level."""

import sys
from argparse import ArgumentParser
from statistics import median

from scripts.rush.rules.terms import Terms
from tools.balance.levels import read_levels
from tools.balance.practice import STYLES, share_reaching, takings
from tools.launcher.build import build
from tools.launcher.engine.finder import find_engine
from tools.launcher.errors import LauncherError


def row(number: int, terms: Terms, seeds: int) -> str:
    cells = [str(number), f"{terms.goal:,}", f"{terms.expert_goal:,}"]
    for name, style in STYLES.items():
        cash = takings(terms, style, seeds)
        mark = terms.goal if name in ("steady", "careless") else terms.expert_goal
        cells.append(f"{share_reaching(cash, mark):.0%} ({median(cash) / 1000:.0f})")
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = ArgumentParser(prog="python3 -m tools.balance", description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="shifts for each bot and level")
    parser.add_argument("levels", type=int, nargs="*", metavar="LEVEL", help="only these levels")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds must be 1 or more")
    engine = find_engine()
    build(engine, "import")
    levels = read_levels(engine.path)
    numbers = options.levels or range(1, len(levels) + 1)
    if not all(1 <= number <= len(levels) for number in numbers):
        parser.error(f"the levels are 1 to {len(levels)}")
    print("Shifts that reach the goal (steady, careless) or the expert goal, and the median in 1,000 won.\n")
    print(f"| Level | Goal | Expert goal | {' | '.join(name.capitalize() for name in STYLES)} |")
    print("|---" * (3 + len(STYLES)) + "|")
    for number in numbers:
        print(row(number, levels[number - 1], options.seeds), flush=True)


if __name__ == "__main__":
    try:
        main()
    except LauncherError as error:
        sys.exit(str(error))
