"""Turns the files that the editor exported into a release that can be cached and installed."""

import json
from collections.abc import Iterable
from pathlib import Path

from tools.launcher.places import ROOT
from tools.web.checksums import checksum, checksummed_files, name_by_checksum
from tools.web.page import as_script, fill, filled_page, source
from tools.web.words import Words, page_words

ENGINE_ENDINGS = (".js", ".wasm", ".audio.worklet.js", ".audio.position.worklet.js")
ICON_ENDINGS = (".icon.png", ".apple-touch-icon.png", ".144x144.png", ".180x180.png", ".512x512.png")
UNUSED_ENDINGS = (".png", ".offline.html")
"""The splash and the offline notice of Godot's own page."""


def finish(page: Path, tables: Path = ROOT / "locale") -> None:
    words = page_words(tables)
    for unused in (*checksummed_files(page), *_beside(page, UNUSED_ENDINGS)):
        unused.unlink()
    executable, engine_files = name_by_checksum(page, ENGINE_ENDINGS)
    _, (pack,) = name_by_checksum(page, (".pck",))
    checksummed = [*engine_files, pack]
    for manifest in _beside(page, (".manifest.json",)):
        _complete_manifest(manifest, words)
    others = _beside(page, (".manifest.json", *ICON_ENDINGS))

    release = {
        "executable": executable,
        "mainPack": pack.name,
        "fileSizes": {file.name: file.stat().st_size for file in checksummed},
    }
    text = filled_page(page.read_text(encoding="utf-8"), words, release)
    version = checksum([text.encode(), *(file.read_bytes() for file in others)])
    page.write_text(f"{text}<!-- Release {version} -->\n", encoding="utf-8")
    files = {
        "version": version,
        "page": page.name,
        "checksummed": [file.name for file in checksummed],
        "others": [file.name for file in others],
    }
    for worker in _beside(page, (".service.worker.js",)):
        worker.write_text(fill(source("service_worker.js"), {"files": as_script(files)}), encoding="utf-8")


def _beside(page: Path, endings: Iterable[str]) -> list[Path]:
    """Those of the page's companions that the preset asked for."""
    return [file for ending in endings if (file := page.with_name(page.stem + ending)).exists()]


def _complete_manifest(file: Path, words: Words) -> None:
    manifest = json.loads(file.read_text(encoding="utf-8"))
    names = {language.replace("_", "-"): table["TITLE_NAME"] for language, table in words.items()}
    manifest |= {
        "lang": "ko",
        "name": names["ko"],
        "name_localized": names,
        "description": words["ko"]["TITLE_TAGLINE"],
        "theme_color": manifest["background_color"],
    }
    file.write_text(json.dumps(manifest, ensure_ascii=False, indent=2), encoding="utf-8")
