"""Plays the real game from a test, a frame at a time, through remote.gd."""

import json
import math
import os
import subprocess
from pathlib import Path

from scripts.common.wording import without_glue

ANSWER = "ANSWER "
FRAMES_A_SECOND = 60


def read_events(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


class Game:
    def __init__(self, engine, project, folder, options, extra_props, rate=FRAMES_A_SECOND, display=None):
        self._rate = rate
        self._events = folder / "events.jsonl"
        self.data = folder / "data"
        self._log = folder / "errors.log"
        drivers = ["--audio-driver", "Dummy", "--disable-render-loop"] if display else ["--headless"]
        command = [engine, *drivers, "--fixed-fps", str(rate), "--path", project]
        if project.suffix == ".pck":
            # The pack's own folder, so that nothing missing from it is found in the checkout instead.
            command[-1:] = [project.parent, "--main-pack", project]
        command += ["--script", Path(__file__).with_suffix(".gd"), "--", "--events", self._events]
        command += ["--data-dir", self.data, *options]
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                env={**os.environ, "EXTRA_PROPS": json.dumps(extra_props), "DISPLAY": display or ""},
            )

    def close(self):
        """Ends the game and returns what it wrote to standard error."""
        try:
            if self._process.returncode is None:
                self._process.communicate("\n", timeout=60)
        finally:
            self._process.kill()
        return self._log.read_text("utf-8")

    def kill(self):
        """With no chance to save."""
        self._process.kill()
        self._process.communicate()

    def let_run(self):
        """Stops stepping the game, and returns its exit status once it has quit by itself."""
        self._process.communicate("RUN\n", timeout=120)
        return self._process.returncode

    def ask(self, *command):
        self._process.stdin.write(json.dumps(command) + "\n")
        self._process.stdin.flush()
        for line in self._process.stdout:
            if line.startswith(ANSWER):
                return json.loads(line.removeprefix(ANSWER))
        raise AssertionError(f"The game stopped:\n{self._log.read_text('utf-8')}")

    # Time

    def wait(self, seconds):
        self.ask("frames", math.ceil(seconds * self._rate))

    def wait_for(self, name, within=20, **details):
        """The first such event of the log, once it is there."""
        for _ in range(within * 10):
            for event in self.events(name):
                if details.items() <= event.items():
                    return event
            self.wait(0.1)
        raise AssertionError(f"No {name} {details} in {self.events()}\n{self._log.read_text('utf-8')}")

    def wait_for_curtain(self):
        """Until the shop that is being loaded can be played."""
        for _ in range(100):
            if not self.is_shown("Curtain"):
                return
            self.wait(0.05)
        raise AssertionError("The curtain never rose.")

    def wait_for_toast(self, message, within=4):
        seen = []
        for _ in range(within * 10):
            seen += self.texts("Toasts")
            if message in seen:
                return
            self.wait(0.1)
        raise AssertionError(f"No {message!r} among {set(seen)}")

    # Hands

    def hold(self, key, seconds, types=""):
        typed = ord(types) if types else 0
        self.ask("key", key, True, typed)
        self.wait(seconds)
        self.ask("key", key, False, typed)
        self.wait(0.05)

    def press(self, key):
        self.hold(key, 0.05)

    def click(self, point, device="button"):
        self.ask(device, *point, True)
        self.wait(0.05)
        self.ask(device, *point, False)
        self.wait(0.05)

    def click_control(self, path, device="button"):
        assert self.is_shown(path)
        self.click(self.ask("centre_of", path), device)

    def click_spot(self, x, y, z):
        self.click(self.ask("on_screen", x, y, z))

    def click_node(self, path, height):
        x, y, z = self.position(path)
        self.click_spot(x, y + height, z)

    def drag(self, start, end):
        self.ask("button", *start, True)
        for step in range(1, 11):
            self.ask("motion", *(a + (b - a) * step / 10 for a, b in zip(start, end, strict=True)))
            self.wait(0.02)
        self.ask("button", *end, False)
        self.wait(1)

    # Eyes

    def events(self, name=None):
        return [event for event in read_events(self._events) if name in (None, event["event"])]

    def position(self, path="Player"):
        return self.ask("read", path, "global_position")

    def is_shown(self, path):
        return self.ask("is_shown", path)

    def texts(self, path):
        return [without_glue(text).replace("\n", " ") for text in self.ask("texts", path)]

    def text(self, path):
        return " | ".join(self.texts(path))
