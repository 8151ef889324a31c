"""Compiles a lone module and runs its `main()` in the engine."""

import ast
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .build import CACHE, Job, build
from .refusal import Refusal
from .stubs import STUBS

RUNTIME = Path(__file__).parent.parent / "runtime"
COMPILED_LINE = re.compile(r"res://(compiled/.+):(\d+)")
PROJECT = """config_version=5

[application]
run/flush_stdout_on_print=true
run/main_scene="res://main.tscn"

[debug]
file_logging/enable_file_logging.pc=false
settings/gdscript/always_track_call_stacks=true

[python]
main_module={module}
"""
SCENE = """[gd_scene format=3]

[ext_resource type="Script" path="{script}" id="1"]

[node name="Main" type="Node"]
script = ExtResource("1")
"""


def make_project(folder: Path, module: str, script: str = "res://addons/python/runtime/run_main.gd") -> None:
    """Lays out a project that needs no import step, so that an export template can run it too."""
    shutil.copytree(RUNTIME, folder / "addons/python/runtime", dirs_exist_ok=True)
    (folder / "project.godot").write_text(
        PROJECT.format(module=json.dumps(module, ensure_ascii=False)), encoding="utf-8"
    )
    (folder / "main.tscn").write_text(SCENE.format(script=script), encoding="utf-8")


def with_imports(file: Path, module: str, roots: list[Path]) -> dict[str, Path]:
    """The file, and every module of ours that it reaches."""
    files, pending = {module: file}, [file]
    while pending:
        try:
            nodes = list(ast.walk(ast.parse(pending.pop().read_bytes())))
        except (SyntaxError, ValueError, RecursionError):
            continue  # The build reports it.
        names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
        for node in nodes:
            if isinstance(node, ast.ImportFrom) and node.module:
                names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        for name in names:
            found = [path for root in roots if (path := root / f"{name.replace('.', '/')}.py").is_file()]
            if found and name not in files:
                files[name] = found[0]
                pending.append(found[0])
    return files


def has_main(file: Path) -> bool:
    functions = [node for node in ast.parse(file.read_bytes()).body if getattr(node, "name", "") == "main"]
    return any(
        isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        and len(node.args.args) == len(node.args.defaults)
        for node in functions
    )


def run_script(file: Path, engine: Path, home: Path) -> tuple[int, list[Refusal]]:
    """Returns the exit status, and the refusals if nothing ran."""
    file = file.absolute()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        # A fixed name, because the file's own may be one that no module can have, such as math.py.
        files = with_imports(file, "main", [file.parent, home])
        make_project(folder, "res://compiled/main.gd")
        refusals = build(
            Job(files, home.absolute(), folder, home.absolute() / STUBS, home / CACHE / "scripts")
        )
        if not refusals and not has_main(file):
            refusals = [Refusal(str(file), 1, "there is nothing to run; define main() with no parameters")]
        if refusals:
            return 2, refusals
        command = [str(engine), "--headless", "--no-header", "--path", temporary]
        return run_engine(command, folder), []


def run_engine(command: list[str], project: Path) -> int:
    """Passes the engine's log on. The runtime reports errors, but has no stack left to report an overflow."""
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", errors="replace") as process:
        log = iter(process.stderr or ())
        for line in log:
            if "Stack overflow" in line and (place := COMPILED_LINE.search(next(log, ""))):
                process.kill()
                lines = ast.literal_eval(
                    (project / place[1]).read_text(encoding="utf-8").rpartition(" = ")[2]
                ).split("|")
                print(f"PYTHON ERROR: {lines[0]}:{lines[int(place[2])]}: RecursionError", file=sys.stderr)
                return 1
            sys.stderr.write(line)
    return int(process.returncode != 0)
