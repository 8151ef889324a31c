"""Which key does what. Plain Python: a key is the engine's number for it."""

BINDABLE = [
    (0x20, 0x60),  # Space to the backtick: digits, letters and most marks
    (0x7B, 0x7E),  # The braces to the tilde
    (0xA5, 0xA5),  # The yen key
    (0xA7, 0xA7),  # The section key
    (0x400002, 0x400016),  # Tab to Ctrl, which leaves out Esc
    (0x400018, 0x40003E),  # Alt to F35, which leaves out the system's own key
    (0x400081, 0x40008F),  # The keypad
]
"""The first and the last of each run of physical keys."""


def can_bind(key: int) -> bool:
    return any(first <= key <= last for first, last in BINDABLE)


class KeyMap:
    """Every action has one key, and no two have the same."""

    def __init__(self, defaults: dict[str, int], chosen: dict[str, int]) -> None:
        """Unknown actions and impossible keys among `chosen` are ignored."""
        self._defaults = defaults
        self.keys = dict(defaults)
        for action, key in chosen.items():
            if action in defaults and can_bind(key):
                self.bind(action, key)

    def action_on(self, key: int) -> str | None:
        return next((action for action, bound in self.keys.items() if bound == key), None)

    def bind(self, action: str, key: int) -> None:
        """An action that had the key takes the one that is set free."""
        rival = self.action_on(key)
        if rival is not None:
            self.keys[rival] = self.keys[action]
        self.keys[action] = key

    def changes(self) -> dict[str, int]:
        return {action: key for action, key in self.keys.items() if key != self._defaults[action]}
