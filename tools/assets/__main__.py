"""`python -m tools.assets [FAMILY ...]` makes the assets of the named recipe modules, or of all."""

import importlib
import sys
from collections import Counter
from pathlib import Path

from tools.assets.bookkeeping import Ledger, Outcome
from tools.assets.registry import Recipes

ROOT = Path(__file__).resolve().parents[2]


def families() -> list[str]:
    """The modules under recipes/, named with dots."""
    folder = Path(__file__).parent / "recipes"
    files = (file for file in folder.rglob("*.py") if not file.name.startswith("_"))
    return sorted(".".join(file.relative_to(folder).with_suffix("").parts) for file in files)


def main(wanted: list[str]) -> int:
    known = families()
    chosen = [] if wanted else known
    for name in wanted:
        matches = [family for family in known if f"{family}.".startswith(f"{name}.")]
        if not matches:
            print(f"No family of assets is named {name!r}. There are: {', '.join(known)}.", file=sys.stderr)
            return 2
        chosen += matches
    tally: Counter[Outcome] = Counter()
    for family in chosen:
        recipes = getattr(importlib.import_module(f"tools.assets.recipes.{family}"), "recipes", Recipes())
        ledger = Ledger(ROOT, family)
        for path, make in recipes.makers.items():
            try:
                product = make()
                outcome = ledger.deliver(path, product)
            except (ValueError, OSError) as problem:
                print(f"Cannot make {path}: {problem}", file=sys.stderr)
                return 1
            tally[outcome] += 1
            if outcome is Outcome.WRITTEN:
                print(f"Wrote {path}" + (f" ({product.remark})" if product.remark else ""), file=sys.stderr)
            elif outcome is Outcome.KEPT:
                print(f"Kept {path}, which someone changed. Delete it to make it again.", file=sys.stderr)
    print(", ".join(f"{tally[outcome]} {outcome.value}" for outcome in Outcome))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
