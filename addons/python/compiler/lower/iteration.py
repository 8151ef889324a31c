"""Turns anything iterable into loops. A generator is no object: its consumer's body goes inside it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from mypy.nodes import (
    ARG_POS,
    CallExpr,
    DictionaryComprehension,
    Expression,
    GeneratorExpr,
    MemberExpr,
    NameExpr,
    Node,
    TupleExpr,
)
from mypy.server.subexpr import get_subexpressions
from mypy.types import Type

from ..code import Effect, Value, array, call, read
from ..kinds import (
    ANY,
    SEQUENCES,
    Kind,
    classes_of,
    item_type,
    kind_of,
    value_type,
)
from ..refusal import Unsupported
from ..syntax import called, fullname
from .attributes import class_held, named_class
from .frame import Frame, Loop
from .protocols import as_number, coerce, condition
from .set_order import has_fixed_order, is_quiet
from .targets import Item, assign, packed
from .variables import local_for

Body = Callable[[Item], None]
LAZY = ("range", "enumerate", "zip", "reversed", "map", "filter", "iter")
WALKS: "dict[str, Callable[[Frame, CallExpr, Consumer], None]]" = {}
"""How each of LAZY is walked. lazy_builtins.py fills it."""
CONTAINERS = (*SEQUENCES, Kind.DICT, Kind.SET)
VIEWS = ("keys", "values", "items")


@dataclass(frozen=True)
class Consumer:
    body: Body
    ignores_order: bool = False
    may_mutate: bool = True
    """The body can run the program's own code, which could resize what is being walked."""


def builtin_called(node: Expression) -> str | None:
    module, _, name = called(node).rpartition(".")
    return name if module == "builtins" else None


def view_called(frame: Frame, node: Expression) -> MemberExpr | None:
    """`table.keys`, `table.values` or `table.items`, if that is what the expression calls."""
    callee = node.callee if isinstance(node, CallExpr) else None
    if (
        isinstance(callee, MemberExpr)
        and callee.name in VIEWS
        and kind_of(frame.type_of(callee.expr)) is Kind.DICT
    ):
        return callee
    return None


def is_lazy(frame: Frame, node: Expression) -> bool:
    return isinstance(node, GeneratorExpr) or builtin_called(node) in LAZY or bool(view_called(frame, node))


@contextmanager
def looping(frame: Frame, node: Node | None = None) -> Iterator[Loop]:
    """Opens a Python loop. Its flag is declared in front of it, if a `break` turns out to need one."""
    loop = Loop(node)
    frame.function.loops.append(loop)
    try:
        with frame.aside() as lines:
            yield loop
    finally:
        frame.function.loops.pop()
    if loop.flag:
        frame.emit(f"var {loop.flag}: bool = false")
    frame.block += lines


@contextmanager
def level(frame: Frame, header: str) -> Iterator[None]:
    """One GDScript loop within the innermost Python loop."""
    loop = frame.function.loops[-1]
    loop.depth += 1
    with frame.under(header):
        yield
    loop.depth -= 1
    if loop.depth and loop.flag:
        with frame.under(f"if {loop.flag}"):
            frame.emit("break")


def break_flag(frame: Frame) -> str:
    """The variable that says whether the innermost Python loop was left by `break`."""
    loop = frame.function.loops[-1]
    loop.flag = loop.flag or frame.fresh("broke")
    return loop.flag


def leave(frame: Frame) -> None:
    """Breaks out of the innermost Python loop."""
    loop = frame.function.loops[-1]
    if loop.depth > 1 or loop.flag:
        frame.emit(f"{break_flag(frame)} = true")
    frame.emit("break")


def each(frame: Frame, source: Expression, consumer: Consumer) -> None:
    with looping(frame):
        walk(frame, source, consumer)


def walk(frame: Frame, source: Expression, consumer: Consumer) -> None:
    name = builtin_called(source)
    if isinstance(source, GeneratorExpr):
        comprehend(
            frame, source, lambda: consumer.body(element(frame, source.left_expr)), consumer.ignores_order
        )
    elif name in LAZY and isinstance(source, CallExpr):
        WALKS[name](frame, source, consumer)
    elif view := view_called(frame, source):
        walk_table(frame, frame.value(view.expr), view.name, consumer)
    else:
        walk_value(frame, iterable_value(frame, source, consumer.ignores_order), consumer)


def element(frame: Frame, node: Expression) -> Value:
    value = frame.value(node)
    return frame.store(value) if value.effect is Effect.WRITES else value


def iterable_value(frame: Frame, node: Expression, ignores_order: bool) -> Value:
    if (info := class_held(frame.type_of(node)) or named_class(node)) and info.is_enum:
        return Value(
            f"{frame.names.class_(info)}.__members__", Kind.TUPLE, Effect.STABLE, frame.list_of(info)
        )
    value = frame.value(node)
    if value.kind is Kind.SET and not ignores_order and has_fixed_order(item_type(value.type)):
        raise Unsupported(
            "CPython walks this set in an order that the engine cannot repeat",
            "loop over sorted(...) instead",
        )
    is_packed = any(info.get("__iter__") for info in classes_of(value.type))
    if value.kind in (Kind.OBJECT, Kind.ENGINE, Kind.VALUE, Kind.CLASS) and not is_packed:
        raise Unsupported("this object cannot be looped over", "loop over a list that it holds")
    return value


def walk_value(frame: Frame, source: Value, consumer: Consumer) -> None:
    if source.kind in (Kind.DICT, Kind.SET):
        walk_table(frame, source, "keys", consumer)
        return
    name = frame.fresh("item")
    with level(frame, f"for {name} in {source.code}"):
        consumer.body(Value(name, Kind.DYNAMIC, Effect.STABLE).typed(item_type(source.type)))


def walk_table(frame: Frame, table: Value, view: str, consumer: Consumer) -> None:
    table = frame.store(table) if consumer.may_mutate else frame.settled(table)
    size = frame.store(read(f"{table.code}.size()", Kind.INT), "size") if consumer.may_mutate else None
    key = Value(frame.fresh("key"), Kind.DYNAMIC, Effect.STABLE).typed(item_type(table.type))
    value = read(f"{table.code}[{key.code}]", Kind.DYNAMIC).typed(value_type(table.type))
    flag = break_flag(frame) if size else None
    with level(frame, f"for {key.code} in {table.code}"):
        if size:
            with frame.under(f"if {table.code}.size() != {size.code}"):
                frame.emit("break")
        consumer.body({"keys": key, "values": value}.get(view, (key, value)))
    if size:
        with frame.under(f"if {table.code}.size() != {size.code} and not {flag}"):
            frame.fail('"RuntimeError: dictionary or set changed size during iteration"')


def comprehend(
    frame: Frame,
    node: GeneratorExpr | DictionaryComprehension,
    innermost: Callable[[], None],
    ignores_order: bool,
) -> None:
    def clause(index: int) -> None:
        if index == len(node.indices):
            innermost()
            return

        def body(item: Item) -> None:
            assign(frame, node.indices[index], item)
            filtered(list(node.condlists[index]))

        def filtered(tests: list[Expression]) -> None:
            if not tests:
                clause(index + 1)
                return
            with frame.under(f"if {condition(frame, tests[0]).code}"):
                filtered(tests[1:])

        walk(frame, node.sequences[index], Consumer(body, ignores_order, may_mutate))

    may_mutate = not all(is_quiet(part, []) for part in get_subexpressions(node))
    for target in node.indices:
        renew_boxes(frame, target)
    clause(0)


def renew_boxes(frame: Frame, target: Expression) -> None:
    """Each run of a comprehension has variables of its own, for its closures to keep."""
    if isinstance(target, TupleExpr):
        for inner in target.items:
            renew_boxes(frame, inner)
    elif isinstance(target, NameExpr) and target.node and (local := local_for(frame, target.node)).is_boxed:
        frame.emit(f"{local.name} = [Py.UNBOUND]")


def as_array(frame: Frame, source: Expression, ignores_order: bool = False, copy: bool = False) -> Value:
    """Everything that the source yields, as an Array that may be the source's own unless `copy` is set."""
    held = frame.list_of(item_type(frame.type_of(source)))
    view = view_called(frame, source)
    if view and view.name != "items":
        table = frame.value(view.expr)
        return read(f"{table.atom}.{view.name}()", Kind.LIST, table).typed(held)
    if builtin_called(source) == "range" and isinstance(source, CallExpr):
        return call("range", Kind.LIST, *range_bounds(frame, source)).typed(held)
    if is_lazy(frame, source):
        items = frame.store(array([]).typed(held), "items")
        keep = Consumer(
            lambda item: frame.emit(f"{items.code}.append({packed(item).code})"), ignores_order, False
        )
        each(frame, source, keep)
        return items
    value = iterable_value(frame, source, ignores_order)
    held = frame.list_of(item_type(value.type))
    if value.kind in SEQUENCES:
        # A duplicate of one of the engine's typed arrays would refuse other items.
        return read(f"([] + {value.atom})", Kind.LIST, value).typed(held) if copy else value
    return call("Py.Lists.of", Kind.LIST, value).typed(held)


def arguments_of(node: CallExpr, keyword: str = "") -> tuple[list[Expression], Expression | None]:
    """A call's positional arguments, and the one keyword argument that it may have."""
    pairs = list(zip(node.args, node.arg_kinds, node.arg_names, strict=True))
    if any(kind != ARG_POS and name != keyword for _, kind, name in pairs):
        raise Unsupported("these arguments are not supported here", "pass them one by one, by position")
    named = next((argument for argument, _, name in pairs if name == keyword), None)
    return [argument for argument, kind, _ in pairs if kind == ARG_POS], named


def range_bounds(frame: Frame, node: CallExpr) -> list[Value]:
    whole = frame.builtin_type("int")
    bounds = [coerce(as_number(value), whole) for value in frame.operands(arguments_of(node)[0])]
    if len(bounds) == 3 and not bounds[2].whole_number:
        bounds[2] = call("Py.Numbers.step", Kind.INT, bounds[2])
    return bounds


def applier(frame: Frame, function: Expression, returns: Type = ANY) -> Callable[[Value], Value]:
    """Calls a function that was passed as an argument. Built-ins and classes are called in place."""
    is_static = named_class(function) or (isinstance(function, MemberExpr) and named_class(function.expr))
    if isinstance(function, MemberExpr) and kind_of(frame.type_of(function.expr)) in (*CONTAINERS, Kind.STR):
        function = MemberExpr(frame.stand_in(frame.settled(frame.value(function.expr))), function.name)
    elif not is_static and not fullname(function).startswith(("builtins.", "math.", "godot.")):
        function = frame.stand_in(frame.settled(frame.value(function)))

    def apply(argument: Value) -> Value:
        node = CallExpr(function, [frame.stand_in(argument)], [ARG_POS], [None])
        frame.unit.program.types[node] = returns
        return frame.value(node)

    return apply
