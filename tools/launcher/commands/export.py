"""`run.py export`"""

from argparse import Namespace
from pathlib import Path

from tools.launcher.arguments import CommandParser, output_folder
from tools.launcher.build import built_pack
from tools.launcher.engine.finder import find_engine
from tools.launcher.engine.templates import find_template
from tools.launcher.errors import LauncherError
from tools.launcher.files import deliver
from tools.launcher.places import ROOT, build_folder
from tools.launcher.platforms import PLATFORMS
from tools.launcher.platforms.platform import Order, Platform
from tools.launcher.processes import with_evidence

SUMMARY = "Build a release, and print the path of the result."


def main(arguments: list[str]) -> int:
    options = parse(arguments)
    name = options.platform
    platform = PLATFORMS[name]
    folder = options.out or build_folder() / name
    if options.pack_only:
        _make_folder(folder)
        print(deliver(built_pack(find_engine(), name), folder / f"{name}.pck"))
        return 0
    # Before the engine and the templates, which may be long downloads.
    if lacks := platform.lacks(options):
        message = with_evidence(f"a release for {platform.preset} cannot be built here yet", lacks)
        raise LauncherError(
            f"{message}\nThe template {platform.template_name(options)} then comes from GODOT_TEMPLATES, "
            "the editor's folder or a download. --pack-only needs none of this."
        )
    _make_folder(folder)
    engine = find_engine()
    template = find_template(engine, platform.template_name(options))
    result = platform.make(Order(engine, template, folder, options))
    print(result, flush=True)
    platform.follow_up(result, options)
    return 0


def parse(arguments: list[str]) -> Namespace:
    parser = CommandParser("export", SUMMARY)
    parser.add_argument("platform", choices=PLATFORMS)
    parser.add_argument(
        "--pack-only", action="store_true", help="write only DIR/<platform>.pck, which needs no template"
    )
    parser.add_argument("--out", type=output_folder, metavar="DIR", help="default: build/<platform>")
    for platform in PLATFORMS.values():
        platform.add_options(parser)
    options = parser.parse_args(arguments)

    for name, platform in PLATFORMS.items():
        for switch in _switches_given(platform, options):
            if name != options.platform:
                parser.error(f"{switch} is only for {name}")
            if options.pack_only:
                parser.error(f"{switch} cannot be used with --pack-only")
    return options


def _make_folder(folder: Path) -> None:
    """A new one inside the project is hidden from the editor, or the next export would pack this one."""
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    place = folder.resolve()
    if is_new and place.is_relative_to(ROOT) and not place.is_relative_to(build_folder()):
        (folder / ".gdignore").touch()


def _switches_given(platform: Platform, options: Namespace) -> list[str]:
    own = CommandParser("export", SUMMARY)
    platform.add_options(own)
    defaults = vars(own.parse_args([]))
    return [f"--{key.replace('_', '-')}" for key in defaults if getattr(options, key) != defaults[key]]
