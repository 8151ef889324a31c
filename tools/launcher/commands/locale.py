"""`run.py locale`"""

import io
import json
import sys
from pathlib import Path

from addons.locale.reader import Refused, merged, read_table
from tools.launcher.arguments import CommandParser, existing_file
from tools.launcher.errors import LauncherError

SUMMARY = "Check, print or preview the translations."


def main(arguments: list[str]) -> int:
    parser = CommandParser("locale", SUMMARY)
    parser.add_argument("action", choices=["dump"])
    parser.add_argument("file", type=existing_file, metavar="FILE")
    return _dump(parser.parse_args(arguments).file)


def _dump(file: Path) -> int:
    try:
        texts = merged([read_table(file)])
    except Refused as refusal:
        raise LauncherError(str(refusal)) from refusal
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print(json.dumps(texts, ensure_ascii=False, indent=2))
    return 0
