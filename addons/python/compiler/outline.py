"""What other modules must know about a module, beyond its types."""

import ast
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import accumulate

from .subset import decorator_name, is_main_guard

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.comprehension)


@dataclass
class Outline:
    exposed: str | None = None
    imports: list[str] = field(default_factory=list)
    """The project's modules that its top level always imports, in order."""
    rebound_globals: list[str] = field(default_factory=list)
    """Module variables that are assigned more than once."""
    rebound_class_attributes: list[str] = field(default_factory=list)
    """Attributes that are assigned through a class, as in `Ticket.count += 1`."""
    literal_types: dict[str, str] = field(default_factory=dict)
    """The type of each module variable that only ever holds one literal."""
    enum_numbers: dict[str, dict[str, int]] = field(default_factory=dict)
    """The members of each class whose values are all whole numbers or `auto()`."""


def outline_of(tree: ast.Module, package: str, modules: Collection[str]) -> Outline:
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    exposed = [node.name for node in classes if "exposed" in map(decorator_name, node.decorator_list)]
    numbers = {node.name: enum_numbers(node) for node in classes if node.bases}
    rebound = rebound_globals(tree)
    return Outline(
        exposed[0] if exposed else None,
        list(
            dict.fromkeys(name for node in tree.body for name in imported(node, package) if name in modules)
        ),
        rebound,
        rebound_class_attributes(tree, {node.name for node in classes}),
        {name: kind for name, kind in literal_types(tree) if name not in rebound},
        {name: members for name, members in numbers.items() if members},
    )


def imported(node: ast.stmt, package: str) -> list[str]:
    match node:
        case ast.Import(names):
            return run_by_import([alias.name for alias in names], package)
        case ast.ImportFrom(module, names, level):
            base = absolute_name(module or "", level, package)
            return run_by_import([base, *(f"{base}.{alias.name}" for alias in names)], package)
    return []


def absolute_name(module: str, dots: int, package: str) -> str:
    start = package.rsplit(".", dots - 1)[0] if dots else ""
    return f"{start}.{module}".strip(".")


def run_by_import(names: list[str], package: str) -> list[str]:
    """Each module after its packages, but for those that the importer is itself in."""
    steps = (step for name in names for step in accumulate(name.split("."), "{}.{}".format))
    return [step for step in steps if not f"{package}.".startswith(f"{step}.")]


def reached_from(module: str, outlines: dict[str, Outline]) -> set[str]:
    """The modules that have surely run before this one does."""
    reached: set[str] = set()
    pending = [module]
    while pending:
        found = {name for name in outlines[pending.pop()].imports if name in outlines} - reached
        reached |= found
        pending += found
    return reached


def rebound_globals(tree: ast.Module) -> list[str]:
    stores: Counter[str] = Counter()
    pending: list[ast.AST] = list(tree.body)
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            stores[node.id] += 1
        elif isinstance(node, ast.If) and is_main_guard(node):
            pending += node.orelse
        elif not isinstance(node, SCOPES):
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
