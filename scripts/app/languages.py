"""Installs the translations before any screen is ready, and keeps them fresh for a translator."""

from godot import (
    OS,
    Font,
    FontFile,
    GDScript,
    Node,
    ResourceLoader,
    Signal,
    ThemeDB,
    TranslationServer,
    export,
    exposed,
    load,
    printerr,
    signal,
)

from scripts.common import text

WATCHER = "res://addons/locale/watcher.gd"
FONT_ENDINGS = (".ttf", ".otf")
OWN_NAMES = {
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "id": "Bahasa Indonesia",
    "it": "Italiano",
    "ja": "日本語",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt": "Português",
    "ru": "Русский",
    "th": "ไทย",
    "tr": "Türkçe",
    "vi": "Tiếng Việt",
    "zh": "中文",
    "zh_Hans": "简体中文",
    "zh_Hant": "繁體中文",
}
"""For a language whose translator has not named it yet."""


@exposed
class Languages(Node):
    noticed: Signal[str] = signal()
    """A saved table was refused, and this says why."""
    fonts = export(list[Font])
    """The game's fonts. Each falls back to the font files in locale/ for the letters that it lacks."""

    def _enter_tree(self) -> None:
        _spare_system_fonts()
        self._add_translators_fonts()
        self._install(text.imported_texts())
        TranslationServer.set_locale(text.DEFAULT_LANGUAGE)

    def _ready(self) -> None:
        is_checkout = OS.has_feature("editor") and ResourceLoader.exists(WATCHER)
        script = load(WATCHER) if is_checkout else None
        if isinstance(script, GDScript):
            watcher: Node = script.new()
            watcher.connect("accepted", self._on_accepted)
            watcher.connect("refused", self._on_refused)
            self.add_child(watcher)

    def _notification(self, what: int) -> None:
        # The server outlives the scripts, and its translations have one.
        if what == Node.NOTIFICATION_PREDELETE:
            TranslationServer.clear()

    def _add_translators_fonts(self) -> None:
        for file in ResourceLoader.list_directory(text.LOCALE_FOLDER):
            extra = load(f"{text.LOCALE_FOLDER}/{file}") if file.lower().endswith(FONT_ENDINGS) else None
            if isinstance(extra, Font):
                for font in self.fonts:
                    font.fallbacks = [*font.fallbacks, extra]

    def _install(self, texts: dict[str, dict[str, str]]) -> None:
        for language, cells in texts.items():
            cells.setdefault(text.NAME_KEY, self._usual_name(language))
        text.install(texts)

    def _usual_name(self, language: str) -> str:
        name = OWN_NAMES.get(language, "")
        can_draw = all(font.has_char(ord(letter)) for font in self.fonts for letter in name)
        return name if name and can_draw else TranslationServer.get_locale_name(language)

    def _on_accepted(self, texts: dict[str, dict[str, str]]) -> None:
        self._install(texts)
        self.get_tree().root.propagate_notification(Node.NOTIFICATION_TRANSLATION_CHANGED)

    def _on_refused(self, problem: str) -> None:
        printerr(f"The text on screen stays as it was. {problem}")
        self.noticed.emit(text.say("LANGUAGE_TABLE_REFUSED", {"reason": problem}))


def _spare_system_fonts() -> None:
    """A label is first measured in the engine's own font, which would search the whole system for Hangul."""
    font = ThemeDB.fallback_font
    if isinstance(font, FontFile):
        font.allow_system_fallback = False
