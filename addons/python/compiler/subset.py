"""Refuses the syntax that has no faithful translation. Needs no types, so it runs on any file that parses."""

import ast
from collections.abc import Iterator

from .refusal import Refusal

LIBRARIES = ("godot", "typing", "collections.abc", "dataclasses", "enum", "math", "__future__")
DUNDERS = (
    "init", "post_init", "str", "repr", "eq", "lt", "le", "gt", "ge", "bool", "len", "contains",
    "getitem", "setitem", "add", "sub", "mul", "truediv", "neg",
)  # fmt: skip
DECORATORS = ("property", "setter", "staticmethod", "classmethod", "dataclass", "exposed", "final", "unique")
LARGEST_INT = 2**63 - 1

NO_TRY = "try is not supported, because the engine cannot catch errors; test first, or return None"
NO_WITH = "with is not supported; call the opening and closing methods yourself"
NO_YIELD = "yield is not supported; build a list and return it"
STATEMENTS: dict[type[ast.AST], str] = {
    ast.Try: NO_TRY,
    ast.TryStar: NO_TRY,
    ast.With: NO_WITH,
    ast.AsyncWith: NO_WITH,
    ast.Yield: NO_YIELD,
    ast.YieldFrom: NO_YIELD,
    ast.AsyncFor: "async for is not supported; await inside a while loop",
    ast.MatMult: "the @ operator is not supported; multiply transforms with *",
}


def is_main_guard(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"


def check_subset(tree: ast.Module, file: str, own_modules: set[str]) -> Iterator[Refusal]:
    pending: list[tuple[ast.AST, ast.AST, int]] = [(node, tree, 1) for node in tree.body]
    while pending:
        node, parent, line = pending.pop()
        line = getattr(node, "lineno", line)
        if parent is tree and isinstance(node, ast.If) and is_main_guard(node):
            pending += [(child, node, line) for child in node.orelse]
            continue
        for problem in problems(node, parent, own_modules):
            yield Refusal(file, line, problem)
        pending += [(child, node, line) for child in ast.iter_child_nodes(node)]


def problems(node: ast.AST, parent: ast.AST, own_modules: set[str]) -> Iterator[str]:
    if type(node) in STATEMENTS:
        yield STATEMENTS[type(node)]
    match node:
        case ast.Import(names):
            for alias in names:
                yield from import_problems([alias.name], own_modules)
        case ast.ImportFrom(module, names, 0) if module:
            yield from import_problems([module, *(f"{module}.{alias.name}" for alias in names)], own_modules)
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            yield from definition_problems(node, parent)
        case ast.arguments(vararg=many, kwarg=named) if many or named:
            yield "*args and **kwargs are not supported; take a list or a dict"
        case ast.comprehension(is_async=1):
            yield "async comprehensions are not supported; await inside a for loop"
        case ast.Constant(bytes()):
            yield "bytes are not supported; use godot.PackedByteArray"
        case ast.Constant(complex()):
            yield "complex numbers are not supported; use godot.Vector2"
        case ast.Constant(int(number)) if number > LARGEST_INT:
            yield "this integer does not fit in 64 bits; use a smaller one, or a float"
        case ast.Constant(str(text)) if any(c == "\0" or "\ud800" <= c <= "\udfff" for c in text):
            yield "the engine's strings cannot hold NUL or a lone surrogate; use another character"


def import_problems(spellings: list[str], own_modules: set[str]) -> Iterator[str]:
    if not any(name in LIBRARIES or name in own_modules for name in spellings):
        allowed = ", ".join(LIBRARIES[:-1])
        yield f"cannot import {spellings[0]}; import only the project's own modules, {allowed}"


def definition_problems(
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, parent: ast.AST
) -> Iterator[str]:
    for decorator in node.decorator_list:
        name = decorator_name(decorator)
        if name not in DECORATORS:
            yield f"the decorator @{name} is not supported; call the wrapping function yourself"
    if isinstance(node, ast.ClassDef):
        if not isinstance(parent, ast.Module):
            yield "a nested class is not supported; define it at the top of the module"
        if node.keywords:
            yield "metaclasses and class keywords are not supported; use a plain base class"
    elif node.name.startswith("__") and node.name.endswith("__") and node.name[2:-2] not in DUNDERS:
        if node.name == "__hash__":
            yield "__hash__ is not supported; use @dataclass(frozen=True) for a key"
        else:
            yield f"{node.name} is not supported; write an ordinary method and call it"


def decorator_name(decorator: ast.expr) -> str:
    callee = decorator.func if isinstance(decorator, ast.Call) else decorator
    return ast.unparse(callee).rpartition(".")[2]
