"""Picks the command, and turns whatever stops it into a message and an exit status."""

import io
import signal
import sys
from typing import Protocol

from tools.launcher.arguments import PROGRAM
from tools.launcher.commands import assets, bench, edit, engine, export, locale, play, script, test
from tools.launcher.errors import LauncherError, UsageError
from tools.launcher.progress import notice


class Command(Protocol):
    """A module of `commands/`."""

    SUMMARY: str

    def main(self, arguments: list[str]) -> int: ...


COMMANDS: dict[str, Command] = {
    "play": play,
    "test": test,
    "edit": edit,
    "engine": engine,
    "script": script,
    "export": export,
    "locale": locale,
    "assets": assets,
    "bench": bench,
}
INTERRUPTED = 130


def main(arguments: list[str]) -> int:
    # A polite kill unwinds like Ctrl+C, so that no engine or installer is left running.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="surrogateescape")
    try:
        return _dispatch(arguments)
    except LauncherError as error:
        notice(f"{PROGRAM}: {error}")
        return error.status
    except OSError as error:
        notice(f"{PROGRAM}: {error}")
        return 1
    except KeyboardInterrupt:
        notice(f"{PROGRAM}: interrupted. Any unfinished set-up goes on at the next run.")
        return INTERRUPTED


def _dispatch(arguments: list[str]) -> int:
    match arguments:
        case ["-h" | "--help", *_]:
            print(_overview())
            return 0
        case [name, *rest] if name in COMMANDS:
            return COMMANDS[name].main(rest)
        case [name, *_] if not name.startswith("-"):
            raise UsageError(f"there is no command {name!r} (choose from {', '.join(COMMANDS)})")
        case _:
            return play.main(arguments)


def _overview() -> str:
    rows = "\n".join(f"  {name:8}{command.SUMMARY}" for name, command in COMMANDS.items())
    return (
        f"usage: run.py [COMMAND] [OPTIONS]\n\n{rows}\n\n"
        "With no command it plays. `run.py COMMAND --help` lists a command's options."
    )
