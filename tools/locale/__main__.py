"""What `run.py locale check` and `preview` run, once the packages that they need are installed."""

import re
import sys
from contextlib import ExitStack
from pathlib import Path

from addons.locale.reader import Refused, read_folder
from scripts.common.screen_shape import TEXT_SIZES
from tools.launcher import desktop
from tools.launcher.build import build
from tools.launcher.engine.finder import find_engine
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.launcher.progress import notice
from tools.locale import screens
from tools.locale.check import Review, review_project, review_table
from tools.locale.finding import Finding
from tools.locale.preview import write_page
from tools.locale.stretch import with_stretched
from tools.screens.walk import SIZES, Device, walk

CHECKED_SIZES = [size for size in SIZES if size.name in ("phone_upright", "phone_sideways", "laptop")]
"""One for each layout."""
PICTURED_SIZES = [Device("laptop", 960, 540, 0.75), Device("phone_upright", 360, 640, 1)]
"""The same layouts in fewer pixels, which are what takes the time."""


def check(file: Path | None) -> int:
    review = review_table(ROOT, file) if file else review_project(ROOT)
    # These are printed first, because the rest takes a while and needs a game that builds.
    _print(review.findings)
    count = len(review.findings)
    if any(finding.kind == "refused" for finding in review.findings):
        notice("Overflow was not looked for: mend what was refused, and check again.")
    else:
        on_screen = _look_at_screens(review)
        _print(on_screen)
        count += len(on_screen)
    notice(f"{count} to mend." if count else f"Nothing to mend in {file.name if file else 'locale/'}.")
    return 1 if count else 0


def preview(folder: Path, screen: str) -> int:
    """Pictures the screens whose names start with `screen`."""
    texts = with_stretched(read_folder(ROOT / "locale"))
    engine = _built_engine()
    notice(f"Drawing the screens in {', '.join(texts)}. Without a graphics card this takes minutes...")
    with ExitStack() as cleanup:
        sights = walk(
            engine,
            ROOT,
            PICTURED_SIZES,
            list(texts),
            pictures=folder / "pictures",
            variables=cleanup.enter_context(screens.shown_instead(texts)),
            display=None if desktop.has_display() else cleanup.enter_context(desktop.virtual_display()),
            pictured=f"^{re.escape(screen)}",
        )
    wanted = [sight for sight in sights if sight.screen.startswith(screen)]
    if not wanted:
        names = ", ".join(dict.fromkeys(sight.screen for sight in sights))
        raise LauncherError(f"there is no screen {screen!r} (choose from {names})")
    print(write_page(folder, wanted, texts))
    return 0


def _look_at_screens(review: Review) -> list[Finding]:
    languages = list(dict.fromkeys(language for table in review.tables for language in table.languages))
    engine = _built_engine()
    notice(f"Looking at every screen in {', '.join(languages)}...")
    with screens.shown_instead(review.texts) as variables:
        sights = walk(engine, ROOT, CHECKED_SIZES, languages, None, variables, text_sizes=[max(TEXT_SIZES)])
    return [*screens.overflows(review, sights), *screens.bare_keys(review, sights)]


def _built_engine() -> Path:
    engine = find_engine()
    build(engine, "import")
    return engine.path


def _print(findings: list[Finding]) -> None:
    for finding in sorted(findings):
        print(finding, flush=True)


if __name__ == "__main__":
    action, path, screen = sys.argv[1:]
    try:
        sys.exit(preview(Path(path), screen) if action == "preview" else check(Path(path) if path else None))
    except (LauncherError, Refused) as error:
        sys.exit(f"run.py: {error}")
    except KeyboardInterrupt:
        sys.exit(1)
