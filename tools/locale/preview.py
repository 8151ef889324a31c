"""A page with a picture of every screen in every language, side by side."""

from html import escape
from pathlib import Path
from string import Template

from addons.locale.reader import Texts
from tools.launcher.places import ROOT
from tools.locale.screens import OVERFLOWS
from tools.locale.stretch import STRETCHED
from tools.screens.walk import Sight

PAGE = Path(__file__).with_name("preview.html")
FONT = ROOT / "assets/fonts/NanumSquareRoundB.ttf"
"""The system may have no Hangul."""


def write_page(folder: Path, sights: list[Sight], texts: Texts) -> Path:
    names = {code: f"{cells.get('LANGUAGE_NAME', code)} ({code})" for code, cells in texts.items()}
    names[STRETCHED] = "Stretched pseudo-language"
    screens = list(dict.fromkeys(sight.screen for sight in sights))
    links = " ".join(f'<a href="#{screen}">{_title(screen)}</a>' for screen in screens)
    sections = "\n".join(
        _section(screen, [sight for sight in sights if sight.screen == screen], names, folder)
        for screen in screens
    )
    page = folder / "index.html"
    template = Template(PAGE.read_text("utf-8"))
    page.write_text(template.substitute(font=FONT.as_uri(), links=links, sections=sections), "utf-8")
    return page


def _section(screen: str, sights: list[Sight], names: dict[str, str], folder: Path) -> str:
    rows = []
    for size in dict.fromkeys(sight.size for sight in sights):
        figures = [
            _figure(name, [sight for sight in sights if (sight.size, sight.language) == (size, code)], folder)
            for code, name in names.items()
        ]
        rows.append(f'<div class="row {size}">\n{"".join(figures)}</div>')
    return f'<h2 id="{screen}">{_title(screen)}</h2>\n' + "\n".join(rows)


def _figure(name: str, sights: list[Sight], folder: Path) -> str:
    """Shows the look with the most that does not fit, and lists all of it."""
    pictured = [sight for sight in sights if sight.picture]
    picture = max(pictured, key=lambda sight: len(sight.faults)).picture if pictured else None
    if picture is None:
        return ""
    source = escape(picture.resolve().relative_to(folder.resolve()).as_posix())
    faults = {fault.text: fault.kind for sight in sights for fault in sight.faults if fault.kind in OVERFLOWS}
    notes = "".join(f"<li><q>{escape(text)}</q> {OVERFLOWS[kind]}</li>" for text, kind in faults.items())
    image = f'<a href="{source}"><img src="{source}" alt="{escape(name)}" loading="lazy"></a>'
    return f"<figure><figcaption>{escape(name)}</figcaption>{image}<ul>{notes}</ul></figure>\n"


def _title(screen: str) -> str:
    return escape(screen.replace("_", " ").capitalize())
