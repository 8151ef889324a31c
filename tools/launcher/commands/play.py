"""`run.py play`: checks the options, then hands them to the game after `--`."""

import re
from argparse import ArgumentTypeError, Namespace
from contextlib import ExitStack
from pathlib import Path

from tools.launcher import desktop
from tools.launcher.arguments import CommandParser, output_file, output_folder
from tools.launcher.build import build
from tools.launcher.engine.finder import find_engine
from tools.launcher.engine.running import run_game
from tools.launcher.errors import LauncherError
from tools.launcher.progress import notice
from tools.launcher.translations import language

SUMMARY = "Play the game."

LEVELS = {"cafe": 1, "rush": 16, "toast": 999_999, "merge": 3}
"""The shops, and how many levels each has."""
WINDOW_SIDES = range(64, 8192 + 1)
GAME_OPTIONS = ("mode", "level", "seed", "lang", "size", "data_dir", "events", "screenshot", "at")


def main(arguments: list[str]) -> int:
    options = parse(arguments)
    with ExitStack() as cleanup:
        variables = {}
        if not options.headless and not desktop.has_display():
            if options.screenshot:
                variables["DISPLAY"] = cleanup.enter_context(desktop.virtual_display())
                notice("There is no display, so the picture is drawn on a virtual one.")
            else:
                notice("There is no display, so the bot plays one round without a window.")
                options.autoplay = options.headless = True
        if options.data_dir:
            options.data_dir.mkdir(parents=True, exist_ok=True)
        engine = find_engine()
        build(engine, "import")
        earlier_picture = _written_at(options.screenshot)
        status = run_game(
            engine.path,
            [*engine_arguments(options), "--", *game_arguments(options)],
            unattended=bool(options.autoplay or options.screenshot),
            variables=variables,
        )
    if status == 0 and options.screenshot and _written_at(options.screenshot) == earlier_picture:
        raise LauncherError("the game ended before the screenshot was saved")
    return status


def parse(arguments: list[str]) -> Namespace:
    parser = CommandParser("play", SUMMARY)
    add = parser.add_argument
    add("--mode", choices=LEVELS, help="go straight into this shop")
    add("--level", type=_whole_number, metavar="N", help="start at this level of the shop")
    add("--seed", type=_whole_number, metavar="N", help="fix chance: the same seed gives the same customers")
    add("--lang", type=language, metavar="CODE", help="the language: ko, en, or any other column in locale/")
    add("--size", type=_size, metavar="WxH", help="the window's size in pixels")
    add("--data-dir", type=output_folder, metavar="DIR", help="keep saves and settings here")
    add("--autoplay", action="store_true", help="let the bot play one round, then exit")
    add("--headless", action="store_true", help="with --autoplay: no window, as fast as possible")
    add("--events", type=output_file, metavar="FILE", help="write the round's events as JSON lines")
    add("--screenshot", type=_picture, metavar="FILE", help="save one frame as a PNG, then exit")
    add("--at", type=_seconds, metavar="SECONDS", help="the game time of that frame (default: 1)")
    options = parser.parse_args(arguments)

    if options.level is not None:
        if not options.mode:
            parser.error("--level needs --mode")
        if not 1 <= options.level <= LEVELS[options.mode]:
            parser.error(f"{options.mode} has no level {options.level} (its last is {LEVELS[options.mode]})")
    if options.at and not options.screenshot:
        parser.error("--at needs --screenshot")
    if options.headless and options.screenshot:
        parser.error("--screenshot cannot be used with --headless, which draws nothing")
    if options.headless and not options.autoplay:
        parser.error("--headless needs --autoplay: nobody can play without a window")
    return options


def engine_arguments(options: Namespace) -> list[str]:
    # At a fixed rate game time does not depend on the machine's speed, so a seed repeats exactly.
    fixed_rate = ["--fixed-fps", "60"]
    if options.headless:
        return ["--headless", *fixed_rate]
    arguments = desktop.driver_arguments()
    if options.size:
        arguments += ["--resolution", options.size]
    if options.screenshot:
        arguments += [*fixed_rate, "--disable-vsync"]
    return arguments


def game_arguments(options: Namespace) -> list[str]:
    values = {name: getattr(options, name) for name in GAME_OPTIONS}
    arguments = []
    if options.autoplay:
        arguments.append("--autoplay")
        values["mode"] = options.mode or "cafe"
    for name, value in values.items():
        if value is not None:
            arguments += [f"--{name.replace('_', '-')}", str(value)]
    return arguments


def _written_at(file: Path | None) -> int | None:
    return file.stat().st_mtime_ns if file and file.exists() else None


def _whole_number(text: str) -> int:
    # Any such number fits the engine's 64-bit integers.
    if not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise ArgumentTypeError(f"{text!r} is not a whole number of at most 18 digits")
    return int(text)


def _size(text: str) -> str:
    sides = re.fullmatch(r"([0-9]{1,9})[xX]([0-9]{1,9})", text)
    if not sides:
        raise ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    width, height = int(sides[1]), int(sides[2])
    if width not in WINDOW_SIDES or height not in WINDOW_SIDES:
        raise ArgumentTypeError(f"each side must be from {WINDOW_SIDES[0]} to {WINDOW_SIDES[-1]} pixels")
    return f"{width}x{height}"


def _seconds(text: str) -> str:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{0,9})?|\.[0-9]{1,9}", text):
        raise ArgumentTypeError(f"{text!r} is not a number of seconds such as 12.5")
    return text


def _picture(text: str) -> Path:
    file = output_file(text)
    if file.suffix.lower() != ".png":
        raise ArgumentTypeError(f"{text} must end in .png")
    return file
