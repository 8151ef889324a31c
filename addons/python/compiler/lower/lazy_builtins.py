"""Loops over `range`, `enumerate`, `zip` and the other built-ins that yield their items one at a time."""

from dataclasses import replace
from functools import partial

from mypy.nodes import (
    CallExpr,
    Expression,
    GeneratorExpr,
)

from ..code import Effect, Value, array, call, derive, listed, literal, read
from ..kinds import (
    Kind,
    item_type,
)
from ..refusal import Unsupported
from ..syntax import fullname
from .frame import Frame
from .iteration import (
    WALKS,
    Consumer,
    applier,
    arguments_of,
    as_array,
    break_flag,
    builtin_called,
    level,
    range_bounds,
    walk,
    walk_value,
)
from .protocols import boolean, truth
from .targets import Item, packed


def walk_range(frame: Frame, node: CallExpr, consumer: Consumer) -> None:
    bounds, name = range_bounds(frame, node), frame.fresh("i")
    with level(frame, f"for {name} in range({listed(bounds)})"):
        consumer.body(Value(name, Kind.INT, Effect.STABLE, frame.builtin_type("int")))


def walk_enumerate(frame: Frame, node: CallExpr, consumer: Consumer) -> None:
    (source, *rest), start = arguments_of(node, "start")
    first = frame.value(rest[0] if rest else start or frame.stand_in(literal(0)))
    before = (
        literal(first.whole_number - 1)
        if first.whole_number is not None
        else derive(f"{first.atom} - 1", Kind.INT)
    )
    count = frame.store(before.typed(frame.builtin_type("int")), "index")

    def body(item: Item) -> None:
        frame.emit(f"{count.code} += 1")
        consumer.body((count, item))

    walk(frame, source, replace(consumer, body=body, ignores_order=False))


def eager_array(frame: Frame, source: Expression) -> Value:
    """An Array for a consumer that takes items one at a time, so making them early must not show."""
    before = frame.writes
    items = as_array(frame, source)
    if frame.writes > before and (
        isinstance(source, GeneratorExpr) or builtin_called(source) in ("map", "filter")
    ):
        raise Unsupported(
            "this generator calls functions, which zip would run lazily", "make it a list first"
        )
    return items


def walk_zip(frame: Frame, node: CallExpr, consumer: Consumer) -> None:
    if len(node.args) == 1 and node.arg_kinds[0].is_star():
        rows = as_array(frame, node.args[0])
        columns = frame.list_of(frame.builtin_type("tuple", item_type(item_type(rows.type))))
        walk_value(frame, call("Py.Lists.transposed", Kind.LIST, rows).typed(columns), consumer)
        return
    sources, strict = arguments_of(node, "strict")
    lists = [frame.store(items) for items in frame.ordered([partial(eager_array, frame, s) for s in sources])]
    is_strict = frame.settled(boolean(frame.value(strict))) if strict else literal(False)
    flag = break_flag(frame) if strict else None
    index = frame.store(literal(-1), "index")
    has_more = " and ".join(f"{index.code} + 1 < {items.code}.size()" for items in lists) or "false"
    with level(frame, f"while {has_more}"):
        frame.emit(f"{index.code} += 1")
        parts = [
            read(f"{items.code}[{index.code}]", Kind.DYNAMIC).typed(item_type(items.type)) for items in lists
        ]
        consumer.body(tuple(parts))
    if strict:
        with frame.under(f"if {is_strict.code} and not {flag}"):
            frame.emit(f"Py.Lists.check_same_length({array(lists).code})")


def walk_reversed(frame: Frame, node: CallExpr, consumer: Consumer) -> None:
    items = frame.store(as_array(frame, arguments_of(node)[0][0]))
    index = frame.fresh("index")
    with level(frame, f"for {index} in range({items.code}.size() - 1, -1, -1)"):
        with frame.under(f"if {index} >= {items.code}.size()"):
            frame.emit("break")
        consumer.body(read(f"{items.code}[{index}]", Kind.DYNAMIC).typed(item_type(items.type)))


def walk_map(frame: Frame, node: CallExpr, consumer: Consumer) -> None:
    function, source, *more = arguments_of(node)[0]
    if more:
        raise Unsupported(
            "map over several iterables is not supported", "write a comprehension over zip(...)"
        )
    apply = applier(frame, function, item_type(frame.type_of(node)))
    walk(frame, source, replace(consumer, body=lambda item: consumer.body(frame.store(apply(packed(item))))))


def walk_filter(frame: Frame, node: CallExpr, consumer: Consumer) -> None:
    function, source = arguments_of(node)[0]
    test = None if fullname(function) == "builtins.None" else applier(frame, function)

    def body(item: Item) -> None:
        value = frame.settled(packed(item))
        with frame.under(f"if {truth(test(value) if test else value).code}"):
            consumer.body(value.typed(item_type(frame.type_of(node))))

    walk(frame, source, replace(consumer, body=body))


def walk_iter(frame: Frame, node: CallExpr, consumer: Consumer) -> None:
    if len(node.args) != 1:
        raise Unsupported("iter with a sentinel is not supported", "write a while loop")
    walk(frame, node.args[0], consumer)


WALKS.update(
    {
        "range": walk_range,
        "enumerate": walk_enumerate,
        "zip": walk_zip,
        "reversed": walk_reversed,
        "map": walk_map,
        "filter": walk_filter,
        "iter": walk_iter,
    }
)
