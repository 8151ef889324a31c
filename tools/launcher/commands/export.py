"""`run.py export`"""

from tools.launcher.arguments import CommandParser, output_folder
from tools.launcher.build import build
from tools.launcher.engine.finder import find_engine
from tools.launcher.files import deliver
from tools.launcher.places import build_folder
from tools.launcher.platforms import PLATFORMS, pack_file

SUMMARY = "Build a release, and print the path of the result."


def main(arguments: list[str]) -> int:
    parser = CommandParser("export", SUMMARY)
    parser.add_argument("platform", choices=PLATFORMS)
    parser.add_argument(
        "--pack-only", action="store_true", help="write only DIR/<platform>.pck, which needs no template"
    )
    parser.add_argument("--out", type=output_folder, metavar="DIR", help="default: build/<platform>")
    options = parser.parse_args(arguments)

    name = options.platform
    folder = options.out or build_folder() / name
    folder.mkdir(parents=True, exist_ok=True)
    engine = find_engine()
    template = None if options.pack_only else PLATFORMS[name].template(engine)
    build(engine, f"pack-{name}")
    if template:
        print(PLATFORMS[name].assemble(template, pack_file(name), folder))
    else:
        print(deliver(pack_file(name), folder / f"{name}.pck"))
    return 0
