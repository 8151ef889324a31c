"""Every string a player reads comes through here, or through a control that holds its key."""

from godot import JSON, ResourceLoader, TextServer, TextServerManager, Translation, TranslationServer, load

from scripts.common.wording import fill, keep_words_whole, without_glue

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
        translation = Translation()
        translation.locale = language
        # Left to itself, the engine would fill a gap in zh_Hans from zh_Hant rather than from Korean.
        for key, sentence in {**korean, **cells}.items():
            translation.add_message(key, _glued(sentence))
        TranslationServer.add_translation(translation)


def languages() -> list[str]:
    """Their codes, with Korean first."""
    return sorted(TranslationServer.get_loaded_locales(), key=lambda code: (code != DEFAULT_LANGUAGE, code))


def language_name(code: str) -> str:
    """What one of `languages()` calls itself."""
    return without_glue(TranslationServer.find_translations(code, True)[0].get_message(NAME_KEY))


def say(key: str, values: dict[str, str] | None = None) -> str:
    """The sentence for a label, in the current language."""
    return _glued(plain(key, values))


def plain(key: str, values: dict[str, str] | None = None) -> str:
    """The same without line-breaking marks: for a placeholder's value, or for a terminal."""
    template = without_glue(TranslationServer.translate(key))
    return template if values is None else fill(template, values)


def _glued(sentence: str) -> str:
    # The fallback text server already breaks at spaces only, and would draw the joiner as a box.
    server = TextServerManager.get_primary_interface()
    return keep_words_whole(sentence) if server.has_feature(TextServer.FEATURE_BREAK_ITERATORS) else sentence
