"""What the page says, in every language of locale/."""

from pathlib import Path

from addons.locale.reader import Refused, read_folder
from tools.launcher.errors import LauncherError

Words = dict[str, dict[str, str]]
"""Each language's text for each key, Korean first."""

SHARED_WITH_THE_TITLE = ("TITLE_NAME", "TITLE_TAGLINE")


def page_words(tables: Path) -> Words:
    try:
        languages = read_folder(tables)
    except Refused as refusal:
        raise LauncherError(str(refusal)) from refusal
    korean = languages["ko"]
    keys = [key for key in korean if key.startswith("WEB_") or key in SHARED_WITH_THE_TITLE]
    return {code: {key: texts.get(key, korean[key]) for key in keys} for code, texts in languages.items()}
