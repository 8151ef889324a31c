"""`run.py locale`"""

import io
import json
import sys
from pathlib import Path

from addons.locale.reader import Refused, merged, read_table
from tools.launcher.arguments import CommandParser, existing_file, output_folder
from tools.launcher.environment import prepared_python
from tools.launcher.errors import LauncherError
from tools.launcher.places import build_folder
from tools.launcher.processes import run_openly

SUMMARY = "Check, print or preview the translations."
ACTIONS = (
    "check: list what to mend in every table, or in FILE. "
    "dump: print FILE as {locale: {key: text}} in JSON. "
    "preview: write a page with every screen in every language"
)


def main(arguments: list[str]) -> int:
    parser = CommandParser("locale", SUMMARY)
    parser.add_argument("action", choices=["check", "dump", "preview"], help=ACTIONS)
    parser.add_argument("file", nargs="?", type=existing_file, metavar="FILE", help="a table, anywhere")
    parser.add_argument("--out", type=output_folder, metavar="DIR", help="the preview's folder")
    parser.add_argument("--screen", default="", metavar="NAME", help="preview only this screen, such as hud")
    options = parser.parse_args(arguments)
    if options.action == "dump" and not options.file:
        parser.error("dump needs a FILE")
    if options.action == "preview" and options.file:
        parser.error("preview takes no FILE: put the table in locale/")
    if options.action != "preview" and (options.out or options.screen):
        parser.error("--out and --screen go only with preview")

    if options.action == "dump":
        return _dump(options.file)
    path = options.file if options.action == "check" else options.out or build_folder() / "preview"
    command = ["-X", "utf8", "-m", "tools.locale", options.action, str(path or ""), options.screen]
    return run_openly([prepared_python(), *command])


def _dump(file: Path) -> int:
    try:
        texts = merged([read_table(file)])
    except Refused as refusal:
        raise LauncherError(str(refusal)) from refusal
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print(json.dumps(texts, ensure_ascii=False, indent=2))
    return 0
