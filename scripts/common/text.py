"""Every string a player reads comes through here, or through a control that holds its key."""

from godot import ResourceLoader, TextServer, TextServerManager, Translation, TranslationServer, load

from scripts.common.wording import fill, keep_words_whole, without_glue

LOCALE_FOLDER = "res://locale"
DEFAULT_LANGUAGE = "ko"


def install_languages() -> None:
    """Loads every table in locale/.

    The project settings do not list them, because they do not exist until the first import has run.
    """
    for file in ResourceLoader.list_directory(LOCALE_FOLDER):
        if file.endswith(".translation"):
            table = load(f"{LOCALE_FOLDER}/{file}")
            if isinstance(table, Translation):
                TranslationServer.add_translation(_ready_to_wrap(table))
    TranslationServer.set_locale(DEFAULT_LANGUAGE)


def languages() -> list[str]:
    return sorted(TranslationServer.get_loaded_locales())


def say(key: str, values: dict[str, str] | None = None) -> str:
    """The sentence for a label, in the current language."""
    return _glued(plain(key, values))


def plain(key: str, values: dict[str, str] | None = None) -> str:
    """The same without line-breaking marks: for a placeholder's value, or for a terminal."""
    template = without_glue(TranslationServer.translate(key))
    return template if values is None else fill(template, values)


def _ready_to_wrap(table: Translation) -> Translation:
    wrapped = Translation()
    wrapped.locale = table.locale
    for key in table.get_message_list():
        message = table.get_message(key)
        # An empty cell is left out, so that it falls back to Korean.
        if message:
            wrapped.add_message(key, _glued(message))
    return wrapped


def _glued(sentence: str) -> str:
    # The fallback text server already breaks at spaces only, and would draw the joiner as a box.
    server = TextServerManager.get_primary_interface()
    return keep_words_whole(sentence) if server.has_feature(TextServer.FEATURE_BREAK_ITERATORS) else sentence
