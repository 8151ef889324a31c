"""What other modules must know about a module, beyond its types."""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from .subset import decorator_name, is_main_guard

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.comprehension)


@dataclass
class Outline:
    exposed: str | None = None
    rebound_globals: list[str] = field(default_factory=list)
    """Module variables that are assigned more than once."""
    rebound_class_attributes: list[str] = field(default_factory=list)
    """Attributes that are assigned through a class, as in `Ticket.count += 1`."""
    literal_types: dict[str, str] = field(default_factory=dict)
    """The type of each module variable that only ever holds one literal."""
    enum_numbers: dict[str, dict[str, int]] = field(default_factory=dict)
    """The members of each class whose values are all whole numbers or `auto()`."""


def outline_of(tree: ast.Module) -> Outline:
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    exposed = [node.name for node in classes if "exposed" in map(decorator_name, node.decorator_list)]
    numbers = {node.name: enum_numbers(node) for node in classes if node.bases}
    rebound = rebound_globals(tree)
    return Outline(
        exposed[0] if exposed else None,
        rebound,
        rebound_class_attributes(tree, {node.name for node in classes}),
        {name: kind for name, kind in literal_types(tree) if name not in rebound},
        {name: members for name, members in numbers.items() if members},
    )


def rebound_globals(tree: ast.Module) -> list[str]:
    stores: Counter[str] = Counter()
    pending: list[ast.AST] = list(tree.body)
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            stores[node.id] += 1
        elif not isinstance(node, SCOPES) and not is_main_guard(node):
            pending += ast.iter_child_nodes(node)
    declared = {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}
    return sorted(declared | {name for name, count in stores.items() if count > 1})


def rebound_class_attributes(tree: ast.Module, classes: set[str]) -> list[str]:
    owners = classes | {"cls", "type(self)", "self.__class__"}
    stores = (n for n in ast.walk(tree) if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
    return sorted({node.attr for node in stores if ast.unparse(node.value) in owners})


def literal_types(tree: ast.Module) -> Iterator[tuple[str, str]]:
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                if isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.USub):
                    value = value.operand
                held = value.value if isinstance(value, ast.Constant) else None
                if isinstance(held, int | str) or (isinstance(held, float) and is_plain_float(held)):
                    yield name, type(held).__name__


def is_plain_float(value: float) -> bool:
    """Whether GDScript reads this float's literal exactly. It misreads the last digit of long ones."""
    _, digits, exponent = Decimal(repr(value)).as_tuple()
    return abs(value) < 1e22 and len(digits) <= 15 and abs(int(exponent)) <= 22 and repr(value) != "-0.0"


def enum_numbers(node: ast.ClassDef) -> dict[str, int]:
    numbers: dict[str, int] = {}
    for statement in node.body:
        match statement:
            case ast.Assign([ast.Name(name)], value):
                text = ast.unparse(value)
                if text in ("auto()", "enum.auto()"):
                    numbers[name] = max(numbers.values(), default=0) + 1
                elif text in numbers or text.removeprefix("-").isdigit():
                    numbers[name] = numbers[text] if text in numbers else int(text)
                else:
                    return {}
    return numbers
