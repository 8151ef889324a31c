"""Lowers list, tuple, set and dict displays and comprehensions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mypy.nodes import (
    DictExpr,
    DictionaryComprehension,
    Expression,
    GeneratorExpr,
    ListComprehension,
    ListExpr,
    SetComprehension,
    SetExpr,
    StarExpr,
    TupleExpr,
)
from mypy.types import Type

from ..code import Binding, Effect, Value, array, call, derive, frozen, infix
from ..kinds import ANY, Kind, item_type, part_type, value_type
from ..refusal import Unsupported
from .frame import Frame, lowers
from .indexing import write_subscript
from .iteration import as_array, comprehend, looping
from .protocols import coerce, holds_plainly, key_for


def items_of(frame: Frame, nodes: list[Expression], slot: Callable[[int], Type] = lambda _: ANY) -> Value:
    """A new Array of the items, with starred ones spread."""

    def step(index: int, node: Expression) -> Value:
        if isinstance(node, StarExpr):
            return as_array(frame, node.expr, copy=True)
        return coerce(frame.value(node), slot(index))

    values = frame.ordered([partial(step, index, node) for index, node in enumerate(nodes)])
    if not any(isinstance(node, StarExpr) for node in nodes):
        return array(values)
    runs = [v if isinstance(node, StarExpr) else array([v]) for node, v in zip(nodes, values, strict=True)]
    whole = runs[0]
    for run in runs[1:]:
        whole = infix(whole, "+", run, Kind.LIST, Binding.SUM)
    return whole


@lowers(ListExpr)
def lower_list(frame: Frame, node: ListExpr) -> Value:
    seen = frame.type_of(node)
    items = items_of(frame, node.items, lambda _: item_type(seen))
    return replace(items, type=frame.list_of(ANY) if seen is ANY else seen)


@lowers(TupleExpr)
def lower_tuple(frame: Frame, node: TupleExpr) -> Value:
    seen = frame.type_of(node)
    has_star = any(isinstance(item, StarExpr) for item in node.items)
    items = items_of(frame, node.items, lambda index: ANY if has_star else part_type(seen, index))
    return replace(frozen(items), type=seen)


@lowers(SetExpr)
def lower_set(frame: Frame, node: SetExpr) -> Value:
    seen = frame.type_of(node)
    return call("Py.Tables.set_of", Kind.SET, items_of(frame, node.items, lambda _: item_type(seen))).typed(
        seen
    )


@lowers(DictExpr)
def lower_dict(frame: Frame, node: DictExpr) -> Value:
    seen = frame.type_of(node)
    table = Value("{}", Kind.DICT, Effect.STABLE, seen)
    values = iter(frame.operands([part for pair in node.items for part in pair if part]))
    pairs = [(next(values) if key else None, next(values)) for key, _ in node.items]
    entries = [
        (key, coerce(value, value_type(seen))) for key, value in pairs if key and holds_plainly(table, key)
    ]
    # GDScript refuses a literal whose constant keys repeat, however they are spelled.
    literals = {
        key.code for key, _ in entries if key.whole_number is not None or key.code[0] + key.code[-1] == '""'
    }
    if len(literals) == len(pairs):
        code = "{" + ", ".join(f"{key.code}: {value.code}" for key, value in entries) + "}"
        return replace(derive(code, Kind.DICT, table, *(value for _, value in entries)), type=seen)
    table = frame.store(table, "table")
    for key, value in pairs:
        if key:
            write_subscript(frame, [table, key], value)
        else:
            frame.emit(call("Py.Tables.update", Kind.NONE, table, value).code)
    return table


@lowers(ListComprehension)
def lower_list_comprehension(frame: Frame, node: ListComprehension) -> Value:
    return list_comprehension(frame, node, ignores_order=False)


def list_comprehension(frame: Frame, node: ListComprehension, ignores_order: bool) -> Value:
    items = frame.store(replace(array([]), type=frame.type_of(node)), "items")

    def keep() -> None:
        item = coerce(frame.value(node.generator.left_expr), item_type(items.type))
        frame.emit(f"{items.code}.append({item.code})")

    with looping(frame):
        comprehend(frame, node.generator, keep, ignores_order)
    return items


@lowers(SetComprehension)
def lower_set_comprehension(frame: Frame, node: SetComprehension) -> Value:
    members = frame.store(
        Value("Py.Tables.new_set()", Kind.SET, Effect.STABLE, frame.type_of(node)), "members"
    )

    def keep() -> None:
        _, member = key_for(frame, members, frame.value(node.generator.left_expr))
        frame.emit(f"{members.code}[{member.code}] = true")

    with looping(frame):
        comprehend(frame, node.generator, keep, ignores_order=True)
    return members


@lowers(DictionaryComprehension)
def lower_dict_comprehension(frame: Frame, node: DictionaryComprehension) -> Value:
    table = frame.store(Value("{}", Kind.DICT, Effect.STABLE, frame.type_of(node)), "table")

    def keep() -> None:
        assert node.key is not None
        key, value = frame.operands([node.key, node.value])
        write_subscript(frame, [table, key], value)

    with looping(frame):
        comprehend(frame, node, keep, ignores_order=False)
    return table


@lowers(GeneratorExpr)
def lower_generator(frame: Frame, node: GeneratorExpr) -> Value:
    raise Unsupported("a generator cannot be kept or passed on", "use a list comprehension: [...]")
