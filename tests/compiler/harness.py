"""Runs many small programs under CPython and, compiled, in one start of the engine."""

import contextlib
import importlib
import io
import shutil
import subprocess
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path

from addons.python.compiler.build import Job, build, find_sources, module_name
from addons.python.compiler.run import make_project
from addons.python.compiler.stubs import STUBS

ROOT = Path(__file__).parents[2]


@dataclass
class Outcome:
    printed: str
    failed_at: str | None = None
    """`file.py:line` of the first error."""
    message: str = ""


class Workshop:
    """A throwaway project. Its sources sit in its own folder, as in a real one."""

    def __init__(self, folder, cache):
        self.folder = folder
        self.cache = cache

    def write(self, sources):
        for name, text in sources.items():
            file = self.folder / f"{name}.py"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
        return self

    def compile(self):
        files = {module_name(file, self.folder): file for file in find_sources(self.folder)}
        return [
            str(refusal) for refusal in build(Job(files, self.folder, self.folder, ROOT / STUBS, self.cache))
        ]

    def in_cpython(self, module):
        printed, before = io.StringIO(), set(sys.modules)
        sys.path.insert(0, str(self.folder))
        importlib.invalidate_caches()
        try:
            with contextlib.redirect_stdout(printed):
                importlib.import_module(module).main()
        except Exception as error:
            ours = [
                f
                for f in traceback.extract_tb(error.__traceback__)
                if f.filename.startswith(str(self.folder))
            ]
            place = f"{Path(ours[-1].filename).relative_to(self.folder).as_posix()}:{ours[-1].lineno}"
            return Outcome(printed.getvalue(), place, f"{type(error).__name__}: {error}")
        finally:
            sys.path.remove(str(self.folder))
            for name in set(sys.modules) - before:
                if str(self.folder) in repr(sys.modules[name]):
                    del sys.modules[name]
        return Outcome(printed.getvalue())

    def start(self, binary, modules):
        make_project(self.folder, " ".join(modules), "res://batch.gd")
        shutil.copy(Path(__file__).with_name("batch.gd"), self.folder)
        # An export template takes no --path: it runs the project that lies beside it.
        beside = self.folder / "engine"
        beside.unlink(missing_ok=True)
        try:
            beside.hardlink_to(Path(binary).resolve())
        except OSError:
            shutil.copy(binary, beside)
        command = [beside, "--headless", "--no-header"]
        try:
            return subprocess.run(command, cwd=self.folder, capture_output=True, timeout=300, check=False)
        finally:
            beside.unlink()

    def in_engine(self, binary, modules):
        """What each module printed up to its first error."""
        result = self.start(binary, modules)
        assert result.returncode == 0, result.stderr.decode()[-3000:]
        outcomes = {}
        for section in result.stdout.decode().split("@@module ")[1:]:
            module, _, text = section.partition("\n")
            printed, has_failed, error = text.partition("@@error ")
            place, _, message = error.partition("\n")[0].removeprefix("PYTHON ERROR: ").partition(": ")
            outcomes[module] = Outcome(printed, place if has_failed else None, message)
        assert outcomes.pop("end") == Outcome("")
        return outcomes
