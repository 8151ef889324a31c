"""Every string a player reads comes through here, or through a control that holds its key."""

from godot import JSON, ResourceLoader, TranslationServer, load

from scripts.common.phrasebook import Phrasebook, glued
from scripts.common.wording import fill, without_glue

LOCALE_FOLDER = "res://locale"
DEFAULT_LANGUAGE = "ko"
NAME_KEY = "LANGUAGE_NAME"


def imported_texts() -> dict[str, dict[str, str]]:
    """The cells of every table in locale/, by language and key. No setting lists the tables."""
    texts: dict[str, dict[str, str]] = {}
    for file in ResourceLoader.list_directory(LOCALE_FOLDER):
        table = load(f"{LOCALE_FOLDER}/{file}") if file.lower().endswith(".csv") else None
        if isinstance(table, JSON):
            columns: dict[str, dict[str, str]] = table.data["texts"]
            for language, cells in columns.items():
                texts.setdefault(language, {}).update(cells)
    return texts


def install(texts: dict[str, dict[str, str]]) -> None:
    """Replaces all translations."""
    TranslationServer.clear()
    korean = texts.get(DEFAULT_LANGUAGE, {})
    for language, cells in texts.items():
        translation = Phrasebook()
        translation.locale = language
        translation.sentences = cells
        # Left to itself, the engine would fill a gap in zh_Hans from zh_Hant rather than from Korean.
        translation.fallback = korean
        TranslationServer.add_translation(translation)


def languages() -> list[str]:
    """Their codes, with Korean first."""
    return sorted(TranslationServer.get_loaded_locales(), key=lambda code: (code != DEFAULT_LANGUAGE, code))


def language_name(code: str) -> str:
    """What one of `languages()` calls itself."""
    return without_glue(TranslationServer.find_translations(code, True)[0].get_message(NAME_KEY))


def say(key: str, values: dict[str, str] | None = None) -> str:
    """The sentence for a label, in the current language."""
    return glued(plain(key, values))


def plain(key: str, values: dict[str, str] | None = None) -> str:
    """The same without line-breaking marks: for a placeholder's value, or for a terminal."""
    template = without_glue(TranslationServer.translate(key))
    return template if values is None else fill(template, values)
