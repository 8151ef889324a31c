"""The exported game in a browser tab, stepped a frame at a time like the desktop tests' `Game`."""

import io
import json
import time
from pathlib import Path

from PIL import Image

from tests.game.remote import Game
from tests.web.chromium import PATIENCE_SECONDS

HERE = Path(__file__).parent
PROBE_FILES = {
    "/probe/commands.gd": HERE.parent / "game/commands.gd",
    "/probe/commands/basics.gd": HERE.parent / "game/commands/basics.gd",
    "/probe/commands/probe.gd": HERE / "probe.gd",
}
OVERRIDES = '[autoload]\nProbe="/probe/commands/probe.gd"\n'
FRAMES_A_SECOND = 10
"""Few, because they are dear. Physics and the rules still tick 60 times a second."""


def run_first(page, script, **settings):
    """Has every document of the page begin by calling the function in that file."""
    page.add_init_script(f"({(HERE / script).read_text('utf-8')}\n)({json.dumps(settings)})")


def settled_state(frame):
    """What the loading page ends in: `playing` or `stopped`."""
    cover = frame.wait_for_selector("#cover:not([data-state=loading])", state="attached")
    return cover.get_attribute("data-state")


def until(page, condition):
    """Waits for what the browser does in its own time, such as writing to storage."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        page.wait_for_timeout(50)
    return result


def await_offline_copy(page):
    until(
        page,
        lambda: (
            page.evaluate("navigator.serviceWorker.getRegistration().then(r => r?.active?.state)")
            == "activated"
        ),
    )


class Console:
    def __init__(self, page):
        self.lines, self.errors = [], []
        page.on(
            "console", lambda line: (self.errors if line.type == "error" else self.lines).append(line.text)
        )
        page.on("pageerror", lambda error: self.errors.append(str(error)))


class Tab(Game):
    """Keys, clicks and touches are the browser's own. Events come from the console, given `?events`."""

    def __init__(self, page, has_touch=False, draws=False):
        self.page = page
        self.frame = page.main_frame
        self.console = Console(page)
        self._has_touch = has_touch
        self._rate = FRAMES_A_SECOND
        files = {name: file.read_text("utf-8") for name, file in PROBE_FILES.items()}
        run_first(
            page,
            "stage.js",
            files={**files, "/override.cfg": OVERRIDES},
            engineArguments=["--fixed-fps", str(FRAMES_A_SECOND), "--disable-render-loop"],
            draws=draws,
        )

    def open(self, address):
        self.forget_events()
        # Whatever Playwright runs in a page counts as a click, so the engine must start before any of it.
        with self.page.expect_console_message():
            self.page.goto(address)
        self.frame = self.page.frames[-1]
        assert settled_state(self.frame) == "playing", self.console.errors
        self.wait(1)

    def ask(self, *command):
        if command[0] == "frames":
            return self.frame.evaluate("count => runFrames(count)", command[1])
        return self.frame.evaluate("command => ask(command)", list(command))

    # Hands

    def hold(self, key, seconds):
        self.page.keyboard.down(key)
        self.wait(seconds)
        self.page.keyboard.up(key)
        self.wait(0.1)

    def click(self, point, device=None):
        (self.page.touchscreen.tap if self._has_touch else self.page.mouse.click)(*self.on_page(point))
        self.wait(0.4)

    def gesture(self, points):
        """With the mouse, from the first of those points of the canvas to the last."""
        start, end = self.on_page(points[0]), self.on_page(points[-1])
        self.page.mouse.move(*start)
        self.page.mouse.down()
        for step in (0.5, 1.0):
            self.page.mouse.move(*(a + (b - a) * step for a, b in zip(start, end, strict=True)))
            self.wait(0.1)
        self.page.mouse.up()

    def on_page(self, point):
        ratio = self.frame.evaluate("devicePixelRatio")
        canvas = self.frame.locator("#canvas").bounding_box()
        x, y = self.ask("in_window", *point)
        return canvas["x"] + x / ratio, canvas["y"] + y / ratio

    def serve_first_customer(self):
        seat = f"Table{self.wait_for('arrived', customer=1)['seat'] + 1}/Seat"
        self.wait_for("seated", customer=1)
        self.click_node(seat, 0.8)
        self.wait_for("ordered", customer=1)
        self.click_node("Bar/CoffeeMachine", 0.3)
        self.wait_for("brew_started", customer=1)
        self.click_control("Interact")
        self.wait_for("brew_done", customer=1)
        self.click_node(seat, 0.8)
        return self.wait_for("delivered", customer=1)

    # Eyes

    def events(self, name=None):
        events = (json.loads(line) for line in self.console.lines if line.startswith('{"t"'))
        return [event for event in events if name in (None, event["event"])]

    def forget_events(self):
        self.console.lines.clear()

    def wait_for_storage(self):
        """Field case 9's two seconds. The browser stores in its own time, so they are real ones too."""
        for _ in range(20):
            self.wait(0.1)
            self.page.wait_for_timeout(100)

    def wait_for(self, name, within=20, **details):
        for _ in range(within * 2):
            for event in self.events(name):
                if details.items() <= event.items():
                    return event
            self.wait(0.5)
        raise AssertionError(f"No {name} {details} in {self.events()}\n{self.console.errors}")

    def picture(self):
        """Draws a frame, in a game that otherwise draws none, and returns what the browser shows."""
        self.ask("draw_frames", True)
        self.ask("frames", 1)
        self.ask("draw_frames", False)
        return Image.open(io.BytesIO(self.page.screenshot(animations="disabled"))).convert("RGB")
