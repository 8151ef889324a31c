"""`run.py script`"""

from tools.launcher.arguments import CommandParser, existing_file
from tools.launcher.build import build
from tools.launcher.engine.finder import find_engine
from tools.launcher.environment import prepared_python
from tools.launcher.processes import run_openly

SUMMARY = "Compile one Python module and run its main() in the engine."


def main(arguments: list[str]) -> int:
    parser = CommandParser("script", SUMMARY)
    parser.add_argument("file", type=existing_file, metavar="FILE.py")
    file = parser.parse_args(arguments).file
    if file.suffix != ".py":
        parser.error(f"{file.name} is not a .py file")
    engine = find_engine()
    build(engine, "stubs")
    return run_openly(
        [prepared_python(), "-m", "addons.python.compiler", "run", file, "--engine", engine.path]
    )
