"""Names that GDScript or the engine has taken."""

from dataclasses import dataclass
from enum import Enum

PI = 3
var = "module"
name = "top"


class Color(Enum):
    Node = 1
    INF = 2
    new = 3


@dataclass
class Node:
    signal: int
    script: str
    position: int = 0
    range: int = 2
    Color: int = 4

    def free(self) -> str:
        return "mine"

    def get(self, func: int) -> int:
        return func + self.signal

    def _init(self) -> str:
        return "not a constructor"

    def name(self) -> str:
        return name

    @staticmethod
    def duplicate() -> str:
        return "static"


def lerp(a: int) -> int:
    return a + 1


def load() -> str:
    return "loaded"


def reload(const: int, extends: int = 1, void: int = 2) -> int:
    return const + extends + void


def main() -> None:
    self, true, null, match, _t1, _item1, var_ = 1, 2, 3, 4, 5, 6, 7
    posmod, Vector2, String, Py, prints, 가격 = 8, 9, 10, 11, 12, 13
    print(
        self,
        true,
        null,
        match,
        _t1,
        [_item1 + _ for _ in range(2)],
        var_,
        var,
        posmod % 3,
        Vector2,
        String,
        Py,
        prints,
        가격,
    )
    node = Node(signal=1, script="s", range=5)
    print(
        node, node.free(), node.get(func=2), node._init(), node.name(), Node.duplicate(), PI, lerp(1), load()
    )
    print(reload(1, void=5), list(Color), Color["INF"], Color.new.name)
