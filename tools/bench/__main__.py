"""Takes every measurement and prints the figures."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.bench import compiled_code, compiler, drawing, growth, release
from tools.launcher.errors import LauncherError
from tools.launcher.progress import notice

SUBJECTS = {
    "compiled code": compiled_code.measure,
    "the compiler": compiler.measure,
    "drawing": drawing.measure,
    "growth": growth.measure,
    "start-up and memory": release.measure,
}


def rows(figures: dict[str, object], indent: str = "") -> Iterator[str]:
    for name, figure in figures.items():
        if isinstance(figure, dict):
            yield indent + name
            yield from rows(figure, indent + "  ")
        else:
            yield f"{indent + name:32}{figure}"


def main(engine: Path, as_json: bool) -> None:
    figures: dict[str, object] = {}
    for subject, measure in SUBJECTS.items():
        notice(f"Measuring {subject}...")
        for name, figure in measure(engine).items():
            earlier = figures.get(name)
            # Several subjects have figures under a shop's name.
            if isinstance(earlier, dict) and isinstance(figure, dict):
                earlier |= figure
            else:
                figures[name] = figure
    print(json.dumps(figures, indent=2) if as_json else "\n".join(rows(figures)))


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), "--json" in sys.argv)
    except LauncherError as error:
        sys.exit(f"run.py: {error}")
