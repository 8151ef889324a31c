"""`run.py bench`"""

from tools.launcher.arguments import CommandParser
from tools.launcher.build import build
from tools.launcher.engine.finder import find_engine
from tools.launcher.environment import prepared_python
from tools.launcher.processes import run_openly

SUMMARY = "Measure speed and drawing budgets."


def main(arguments: list[str]) -> int:
    parser = CommandParser("bench", SUMMARY)
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    parser.parse_args(arguments)
    engine = find_engine()
    build(engine, "import")
    return run_openly([prepared_python(), "-m", "tools.bench", engine.path, *arguments])
