"""A probe is a script that runs in the engine and prints one line of JSON."""

import json
import os
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tools.launcher.engine.running import ANY_ERROR, project_command
from tools.launcher.errors import LauncherError
from tools.launcher.processes import with_evidence

ANSWER = "ANSWER "
SECONDS_UNTIL_HUNG = 900


def ask(engine: Path, arguments: list[str], variables: Mapping[str, str], failure: str) -> Any:
    """`failure` begins the error, if the probe gives no answer or the engine complains."""
    try:
        result = subprocess.run(
            project_command(engine, arguments),
            env={**os.environ, **variables},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=SECONDS_UNTIL_HUNG,
        )
    except subprocess.TimeoutExpired as error:
        raise LauncherError(f"{failure}: no answer in {SECONDS_UNTIL_HUNG} seconds") from error
    log = result.stderr.splitlines()
    answers = [line.removeprefix(ANSWER) for line in result.stdout.splitlines() if line.startswith(ANSWER)]
    if result.returncode or not answers or any(ANY_ERROR.match(line) for line in log):
        raise LauncherError(with_evidence(failure, log[-12:]))
    return json.loads(answers[0])
