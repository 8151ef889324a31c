"""What a save may hold. A shape checks parsed JSON, and gives its numbers their types back."""

from typing import Any

LARGEST_WHOLE = 9_007_199_254_740_991
"""The engine reads every JSON number as a float, and floats skip whole numbers above this one."""
SLACK = 1e-12
"""The engine can read a fraction's last digit wrongly, which must not put a good file out of range."""


class Shape:
    def fault(self, value: Any) -> str:
        """What is wrong with the value, and where in it. Empty when nothing is."""
        raise NotImplementedError

    def typed(self, value: Any) -> Any:
        """A copy of a faultless value, with an `int` or a `float` wherever the shape says so."""
        return value


class Flag(Shape):
    def fault(self, value: Any) -> str:
        return "" if isinstance(value, bool) else "not true or false"


class Number(Shape):
    def __init__(self, least: float, most: float) -> None:
        self.least = least
        self.most = most

    def fault(self, value: Any) -> str:
        slack = SLACK * max(abs(self.least), abs(self.most))
        if _is_number(value) and self.least - slack <= value <= self.most + slack:
            return ""
        return f"not a number from {self.least} to {self.most}"

    def typed(self, value: Any) -> Any:
        return float(min(max(float(value), self.least), self.most))


class Whole(Shape):
    def __init__(self, least: int = 0, most: int = LARGEST_WHOLE) -> None:
        self.least = least
        self.most = most

    def fault(self, value: Any) -> str:
        if _is_number(value) and self.least <= value <= self.most and float(value).is_integer():
            return ""
        return f"not a whole number from {self.least} to {self.most}"

    def typed(self, value: Any) -> Any:
        return int(value)


class Text(Shape):
    """One line. The engine cannot write every control character as JSON."""

    def __init__(self, longest: int = 64) -> None:
        self.longest = longest

    def fault(self, value: Any) -> str:
        if isinstance(value, str) and len(value) <= self.longest and all(letter >= " " for letter in value):
            return ""
        return f"not a line of at most {self.longest} characters"


class Choice(Shape):
    def __init__(self, words: list[str]) -> None:
        self.words = words

    def fault(self, value: Any) -> str:
        return "" if isinstance(value, str) and value in self.words else f"not {' or '.join(self.words)}"


class ListOf(Shape):
    def __init__(self, item: Shape, longest: int) -> None:
        self.item = item
        self.longest = longest

    def fault(self, value: Any) -> str:
        if not isinstance(value, list) or len(value) > self.longest:
            return f"not a list of at most {self.longest} items"
        for index, item in enumerate(value):
            if fault := self.item.fault(item):
                return f"{index}: {fault}"
        return ""

    def typed(self, value: Any) -> Any:
        items: list[Any] = value
        return [self.item.typed(item) for item in items]


class MapOf(Shape):
    """An object whose keys are not known beforehand."""

    def __init__(self, item: Shape, longest: int) -> None:
        self.key = Text()
        self.item = item
        self.longest = longest

    def fault(self, value: Any) -> str:
        if not isinstance(value, dict) or len(value) > self.longest:
            return f"not an object of at most {self.longest} keys"
        for key, item in value.items():
            if fault := self.key.fault(key) or self.item.fault(item):
                return f"{key}: {fault}"
        return ""

    def typed(self, value: Any) -> Any:
        items: dict[str, Any] = value
        return {key: self.item.typed(item) for key, item in items.items()}


class Fields(Shape):
    """An object with exactly these keys. One more is a fault too, since the next write would drop it."""

    def __init__(self, fields: dict[str, Shape]) -> None:
        self.fields = fields

    def fault(self, value: Any) -> str:
        if not isinstance(value, dict):
            return "not an object"
        for key, shape in self.fields.items():
            if fault := shape.fault(value[key]) if key in value else "missing":
                return f"{key}: {fault}"
        return next((f"{key}: unknown" for key in value if key not in self.fields), "")

    def typed(self, value: Any) -> Any:
        items: dict[str, Any] = value
        return {key: shape.typed(items[key]) for key, shape in self.fields.items()}


def _is_number(value: Any) -> bool:
    return isinstance(value, (int, float)) and not isinstance(value, bool)
