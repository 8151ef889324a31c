"""Runs one of this folder's visitors in a headless engine, which touches only the folder it is given."""

import json
import os
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
SAVES = HERE.parent / "saves" / "fixtures"
SHOPS = ["cafe", "rush", "toast", "merge"]
REPORT = "REPORT "
LONGEST_SECONDS = 3600


def visit(engine, project, folder, script, plan, saved=()):
    """Returns the visitor's report. Anything on standard error fails the test, a leak at exit too."""
    data, files = folder / "data", folder.resolve() / "files"
    data.mkdir(parents=True)
    (files / "inner").mkdir(parents=True)
    for shop in saved:
        shutil.copy(SAVES / f"{shop}-v1.json", data / f"{shop}.json")
    command = [engine, "--headless", "--fixed-fps", "30", "--path", project, "--script", HERE / script]
    own_home = {name: str(folder) for name in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"]}
    log = folder / "errors.log"
    with log.open("w") as errors:
        result = subprocess.run(
            [*command, "--", "--data-dir", data],
            env={**os.environ, **own_home, "PLAN": json.dumps({**plan, "files": files.as_posix()})},
            stdout=subprocess.PIPE,
            stderr=errors,
            encoding="utf-8",
            timeout=LONGEST_SECONDS,
            check=False,
        )
    assert (result.returncode, log.read_text("utf-8")[:6000]) == (0, "")
    [report] = [line for line in result.stdout.splitlines() if line.startswith(REPORT)]
    return json.loads(report.removeprefix(REPORT))
