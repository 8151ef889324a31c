"""The option parser that every command uses, and the kinds of value that they share."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import NoReturn

from tools.launcher.errors import UsageError

PROGRAM = "srolline-cafe" if Path(sys.argv[0]).stem == "srolline-cafe" else "run.py"
"""What the user typed: the command that pip installs, or a checkout's script."""


class CommandParser(ArgumentParser):
    def __init__(self, command: str, summary: str) -> None:
        # No abbreviations: one that works today would break when a similar option is added.
        super().__init__(prog=f"{PROGRAM} {command}", description=summary, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def absolute_path(text: str) -> Path:
    """The engine and the build run in the project's folder, not in the one where the path was typed."""
    if not text:
        raise ArgumentTypeError("the path is empty")
    return Path(text).expanduser().absolute()


def existing_file(text: str) -> Path:
    path = absolute_path(text)
    if not path.is_file():
        raise ArgumentTypeError(f"there is no file {text}")
    return path


def output_file(text: str) -> Path:
    path = absolute_path(text)
    if path.is_dir():
        raise ArgumentTypeError(f"{text} is a folder, not a file")
    if not path.parent.is_dir():
        raise ArgumentTypeError(f"there is no folder {path.parent}")
    return path


def output_folder(text: str) -> Path:
    """A folder that exists, or that can be made."""
    path = absolute_path(text)
    nearest = next((place for place in (path, *path.parents) if place.exists()), None)
    if nearest and not nearest.is_dir():
        raise ArgumentTypeError(f"{nearest} is a file, not a folder")
    return path
