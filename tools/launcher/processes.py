"""Runs other programs so that none outlives the launcher and none fails without a reason."""

import os
import subprocess
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT

CommandLine = Sequence[str | Path]

LINES_OF_EVIDENCE = 12
SECONDS_TO_STOP = 5


@contextmanager
def started(
    command: CommandLine,
    *,
    variables: Mapping[str, str] | None = None,
    stdout: int | None = None,
    stderr: int | None = None,
    share_locks: bool = False,
) -> Iterator[subprocess.Popen[str]]:
    """Starts a program in the project's folder, and stops it if it is still running when the block ends."""
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env={**os.environ, "PYTHONUTF8": "1", **(variables or {})},
        stdout=stdout,
        stderr=stderr,
        encoding="utf-8",
        errors="replace",
        close_fds=not share_locks,
    ) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(SECONDS_TO_STOP)
            except subprocess.TimeoutExpired:
                process.kill()


def run_openly(command: CommandLine, variables: Mapping[str, str] | None = None) -> int:
    """Runs a program on the launcher's own terminal, and returns its exit status."""
    with started(command, variables=variables) as process:
        return process.wait()


def run_step(
    goal: str,
    command: CommandLine,
    *,
    on_line: Callable[[str], None] = lambda line: None,
    variables: Mapping[str, str] | None = None,
) -> None:
    """Runs a set-up step quietly. A failure reads "could not <goal>", with the program's last words."""
    last_words: deque[str] = deque(maxlen=LINES_OF_EVIDENCE)
    with started(
        command, variables=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, share_locks=True
    ) as process:
        for line in process.stdout or ():
            if line := line.rstrip():
                last_words.append(line)
                on_line(line)
        if status := process.wait():
            raise LauncherError(with_evidence(f"could not {goal} ({describe_exit(status)})", last_words))


def output_of(command: CommandLine) -> str:
    """A program's answer to a quick question, or nothing if it is missing or fails."""
    try:
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", timeout=60
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return result.stdout if result.returncode == 0 else ""


def describe_exit(status: int) -> str:
    return f"killed by signal {-status}" if status < 0 else f"exit status {status}"


def with_evidence(message: str, lines: Sequence[str]) -> str:
    return "\n    ".join([f"{message}:", *lines]) if lines else message
