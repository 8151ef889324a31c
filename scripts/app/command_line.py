"""Reads the command line: everything after `--`."""

from scripts.app.catalogue import CAFE, SHOPS, listing_of
from scripts.app.options import Options

MODES = [listing.mode for listing in SHOPS]
SWITCHES = ["--autoplay", "--headless"]
WITH_VALUE = [
    "--mode",
    "--level",
    "--seed",
    "--lang",
    "--size",
    "--data-dir",
    "--events",
    "--screenshot",
    "--at",
]
PATHS = ["--data-dir", "--events", "--screenshot"]
MOST_DIGITS = 18
"""Keeps a number inside the engine's 64-bit integers."""
SMALLEST_SIDE = 64
LARGEST_SIDE = 8192


def parse_options(arguments: list[str], languages: list[str], folder: str = "") -> Options:
    """Relative paths are taken from `folder`, if there is one."""
    options = Options()
    rest = list(arguments)
    while rest and not options.problem:
        name = rest.pop(0)
        equals = name.find("=")
        if equals > 0 and name[:equals] in WITH_VALUE:
            rest.insert(0, name[equals + 1 :])
            name = name[:equals]
        if name == "--autoplay":
            options.autoplay = True
        elif name == "--headless":
            options.headless = True
        elif name not in WITH_VALUE:
            options.problem = f"unknown option '{name}'; the options are {', '.join(WITH_VALUE + SWITCHES)}"
        elif not rest or not rest[0] or rest[0].startswith("--"):
            options.problem = f"{name} needs a value"
        else:
            value = rest.pop(0)
            wanted = _take(options, name, _joined(folder, value) if name in PATHS else value, languages)
            if wanted:
                options.problem = f"{name} takes {wanted}, not '{value}'"
    if not options.problem:
        options.problem = _conflict(options)
    return options


def _take(options: Options, name: str, value: str, languages: list[str]) -> str:
    """Stores the value, or returns what it should have been."""
    match name:
        case "--mode":
            if value not in MODES:
                return " or ".join(MODES)
            options.mode = value
        case "--level":
            if not _is_whole(value) or int(value) < 1:
                return "a whole number from 1"
            options.level = int(value)
        case "--seed":
            if not _is_whole(value.removeprefix("-")):
                return f"a whole number of at most {MOST_DIGITS} digits"
            options.seed = int(value)
        case "--lang":
            if value not in languages:
                return " or ".join(languages)
            options.language = value
        case "--size":
            sides = value.split("x")
            if len(sides) != 2 or not all(_is_side(side) for side in sides):
                return f"WIDTHxHEIGHT, each from {SMALLEST_SIDE} to {LARGEST_SIDE}"
            options.size = (int(sides[0]), int(sides[1]))
        case "--at":
            if value.count(".") > 1 or not _is_whole(value.replace(".", "")):
                return "seconds, such as 12.5"
            options.at = float(value)
        case "--data-dir":
            options.data_dir = value
        case "--events":
            options.events = value
        case "--screenshot":
            if not value.lower().endswith(".png"):
                return "a file name that ends in .png"
            options.screenshot = value
    return ""


def _joined(folder: str, path: str) -> str:
    is_absolute = path[0] in "/\\" or path[1:2] == ":" or "://" in path
    is_standard_output = path == "-"
    return path if is_absolute or is_standard_output or not folder else f"{folder.removesuffix('/')}/{path}"


def _conflict(options: Options) -> str:
    if options.at is not None and options.screenshot is None:
        return "--at needs --screenshot FILE"
    shop = listing_of(options.mode or CAFE.mode)
    if options.level is not None and options.level > shop.levels:
        return f"--level: {shop.mode} has no level {options.level} (its last is {shop.levels})"
    return ""


def _is_whole(value: str) -> bool:
    return 0 < len(value) <= MOST_DIGITS and all(letter in "0123456789" for letter in value)


def _is_side(value: str) -> bool:
    return _is_whole(value) and SMALLEST_SIDE <= int(value) <= LARGEST_SIDE
