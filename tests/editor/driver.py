"""A throwaway project with the addon copied in, and an editor on it that takes requests."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
import time
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PATIENCE = 180
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# A headless editor neither collects documentation nor reloads scripts as a real one does.
UNDRAWN_WINDOW = ["--audio-driver", "Dummy", "--rendering-driver", "dummy", "--single-window"]
ABOUT_THE_DUMMY_RENDERER = re.compile(
    r"'dummy_color'|at: get_color \(editor/themes/"
    # Thumbnails.
    r'|Parameter "t" is null|at: texture_2d_get \(./servers/rendering/dummy/'
    r'|Condition "img.is_null\(\)" is true|at: generate\w* \(editor/inspector/editor_preview_plugins'
)
AS_SAVED = ["till: 6.0 very dark [7] [1, 2]", "nodes: open ['Stool']", "sold for 41"]
"""What the shop prints before a test changes it."""


def committed_files():
    """With the new ones that are about to be."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listing = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    return [name for name in listing.decode().split("\0") if (ROOT / name).is_file()]


class Project:
    def __init__(self, engine, folder):
        self.engine = engine
        self.root = folder / "the project"
        self.hands = "res://addons/remote/hands.gd"
        self.variables = {**os.environ, "GODOT_PYTHON": sys.executable}
        # The editor's settings and caches stay apart from the user's own.
        for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"):
            self.variables[name] = str(folder / "home")
        # Tests share one cache, since the editor takes seconds to fill it with its own help.
        self.variables["XDG_CACHE_HOME"] = str(folder.parent / "editor cache")

    def add_shop(self):
        leave_out = shutil.ignore_patterns("__pycache__")
        shutil.copytree(HERE / "shop", self.root, ignore=leave_out)
        shutil.copytree(ROOT / "addons/python", self.root / "addons/python", ignore=leave_out)
        shutil.copytree(HERE / "remote", self.root / "addons/remote")
        return self

    def add_game(self):
        for name in committed_files():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, self.root / name)
        return self

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def write(self, name, text):
        (self.root / name).parent.mkdir(exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    @contextlib.contextmanager
    def changed(self, name, old, new):
        before = self.read(name)
        self.replace(name, old, new)
        try:
            yield
        finally:
            self.write(name, before)

    def run(self, *arguments, folder=None):
        command = [self.engine, "--headless", "--no-header", "--path", folder or self.root, *arguments]
        return subprocess.run(
            command, env=self.variables, capture_output=True, encoding="utf-8", timeout=PATIENCE, check=False
        )

    @contextlib.contextmanager
    def editor(self, display, scene="res://shop.tscn", drivers=UNDRAWN_WINDOW):
        editor = Editor(self, display, drivers)
        try:
            editor.do(f'EditorInterface.open_scene_from_path("{scene}")')
            yield editor
        finally:
            editor.process.kill()
            editor.process.wait()
            shutil.rmtree(editor.mailbox)


class Editor:
    def __init__(self, project, display, drivers):
        self.project = project
        self.mailbox = project.root / ".mailbox"
        self.mailbox.mkdir(exist_ok=True)
        self.seen = {"out": 0, "err": 0}
        command = [project.engine, "--editor", "--path", project.root]
        command += drivers
        variables = {**project.variables, "DISPLAY": display}
        # Port 0 has the system pick free ones, so that an editor the user has open is not in the way.
        command += ["--lsp-port", "0", "--dap-port", "0"]
        with (self.mailbox / "out").open("w") as out, (self.mailbox / "err").open("w") as err:
            self.process = subprocess.Popen(command, env=variables, stdout=out, stderr=err)

    def do(self, code):
        """Runs lines of GDScript with the methods of remote/hands.gd, and gives what they return."""
        body = textwrap.indent(textwrap.dedent(code), "    ")
        request = f'@tool\nextends "{self.project.hands}"\nfunc run():\n{body}\n'
        self.project.write(".mailbox/draft", request)
        (self.mailbox / "draft").replace(self.mailbox / "request.gd")
        reply, deadline = self.mailbox / "reply.json", time.monotonic() + PATIENCE
        while not reply.exists():
            assert self.process.poll() is None and time.monotonic() < deadline, self.errors()
            time.sleep(0.02)
        answer = json.loads(reply.read_text(encoding="utf-8"))
        reply.unlink()
        return answer

    def play(self):
        """Presses Play. Gives the lines that the shop printed, or None if it did not start."""
        self.printed()
        has_started = self.do("return await play()")
        lines = [line for line in self.printed() if re.match(r"(till:|nodes:|sold) ", line)]
        return lines if has_started else None

    def printed(self):
        return self._new_lines("out")

    def errors(self):
        return [line for line in self._new_lines("err") if not ABOUT_THE_DUMMY_RENDERER.search(line)]

    def _new_lines(self, stream):
        lines = COLOUR.sub("", self.project.read(f".mailbox/{stream}")).splitlines()
        new, self.seen[stream] = lines[self.seen[stream] :], len(lines)
        return new
