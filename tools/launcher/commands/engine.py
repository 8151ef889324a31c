"""`run.py engine`"""

from tools.launcher.arguments import CommandParser
from tools.launcher.engine.finder import find_engine

SUMMARY = "Print the path of the Godot engine, installing it if need be."


def main(arguments: list[str]) -> int:
    CommandParser("engine", SUMMARY).parse_args(arguments)
    print(find_engine().path)
    return 0
