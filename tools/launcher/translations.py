"""What the launcher needs to know of the translators' tables."""

from argparse import ArgumentTypeError

from addons.locale.reader import Refused, Texts, read_folder
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT

FOLDER = ROOT / "locale"
READER = ROOT / "addons/locale/reader"
SHIPPED = ("ko", "en")


def read_translations() -> Texts:
    try:
        return read_folder(FOLDER)
    except Refused as refusal:
        raise LauncherError(str(refusal)) from refusal


def language(text: str) -> str:
    """The value of `--lang`: any language that a table has a column for."""
    known = list(dict.fromkeys([*SHIPPED, *read_translations()]))
    for code in known:
        if code.lower() == text.lower().replace("-", "_"):
            return code
    raise ArgumentTypeError(f"no table in locale/ has a column {text!r} (choose from {', '.join(known)})")
