"""The built-ins that consume an iterable. They become loops, so that generators stay lazy."""

from dataclasses import replace

from mypy.nodes import ARG_POS, CallExpr, Expression, ListComprehension
from mypy.types import Type

from ..code import Effect, Value, array, call, derive, literal, negated, read, ternary, writing
from ..kinds import NUMBERS, Kind, item_type, kind_of
from ..lower.arguments import spread
from ..lower.displays import items_of, list_comprehension
from ..lower.frame import Frame
from ..lower.indexing import refuse_change_to_copy
from ..lower.iteration import Consumer, applier, arguments_of, as_array, each, is_lazy, leave
from ..lower.operators import arithmetic, either
from ..lower.protocols import boolean, compare, truth
from ..lower.targets import Item, packed
from ..lower.variables import emit_assignment
from ..refusal import Unsupported
from ..syntax import fullname


def unordered(frame: Frame, source: Expression) -> Expression:
    """Lets a list comprehension walk a set, since its consumer will not show the order."""
    if isinstance(source, ListComprehension):
        return frame.stand_in(list_comprehension(frame, source, ignores_order=True))
    return source


def search(frame: Frame, node: CallExpr, stop_at: bool) -> Value:
    """`any` and `all`."""
    result = frame.store(literal(not stop_at), "found")

    def body(item: Item) -> None:
        tested = truth(packed(item))
        with frame.under(f"if {(tested if stop_at else negated(tested)).code}"):
            frame.emit(f"{result.code} = {literal(stop_at).code}")
            leave(frame)

    each(
        frame,
        unordered(frame, arguments_of(node)[0][0]),
        Consumer(body, ignores_order=True, may_mutate=False),
    )
    return result


def next_(frame: Frame, node: CallExpr) -> Value:
    source, *default = arguments_of(node)[0]
    if not is_lazy(frame, source):
        raise Unsupported("an iterator cannot be kept", "write next(... for ... in ...) or index a list")
    missing = frame.value(default[0]) if default else derive("Py.UNBOUND", Kind.DYNAMIC)
    result = frame.store(replace(missing, kind=Kind.DYNAMIC), "first")

    def body(item: Item) -> None:
        frame.emit(f"{result.code} = {packed(item).code}")
        leave(frame)

    each(frame, source, Consumer(body, may_mutate=False))
    if not default:
        with frame.under(f"if is_same({result.code}, Py.UNBOUND)"):
            frame.fail('"StopIteration: there is no first item"')
    return result.typed(frame.type_of(node))


def sum_(frame: Frame, node: CallExpr) -> Value:
    (source, *rest), named = arguments_of(node, "start")
    source = unordered(frame, source)
    start = rest[0] if rest else named
    if start and not is_lazy(frame, source):
        source = frame.stand_in(frame.settled(frame.value(source)))
    first = frame.value(start) if start else literal(0)
    seen = frame.type_of(node)
    is_whole = first.kind is Kind.INT and kind_of(item_type(frame.type_of(source))) in (Kind.INT, Kind.BOOL)
    kind = Kind.INT if is_whole else Kind.NUMBER if first.kind in NUMBERS else first.kind
    total = frame.store(replace(first, kind=kind, type=seen if kind in NUMBERS else first.type), "total")

    def body(item: Item) -> None:
        emit_assignment(frame, total.code, arithmetic(frame, total, "+", packed(item), total.type))

    each(frame, source, Consumer(body, ignores_order=True, may_mutate=False))
    return total


def keywords(node: CallExpr, *allowed: str) -> dict[str, Expression]:
    found = {name: value for name, value in zip(node.arg_names, node.args, strict=True) if name}
    if found.keys() - set(allowed):
        raise Unsupported("these keyword arguments are not supported", f"use only {', '.join(allowed)}")
    return {name: v for name, v in found.items() if name != "key" or fullname(v) != "builtins.None"}


def extreme(frame: Frame, node: CallExpr, operator: str) -> Value:
    """`min` and `max`. Of equal items, the first wins."""
    options, seen = keywords(node, "key", "default"), frame.type_of(node)
    sources = [argument for name, argument in spread(frame, node) if name is None]
    if len(sources) > 1 and not options:
        return extreme_of(frame, frame.operands(sources), operator, seen)
    source = (
        sources[0]
        if len(sources) == 1
        else frame.stand_in(items_of(frame, sources).typed(frame.list_of(seen)))
    )
    source = source if options else unordered(frame, source)
    if options and not is_lazy(frame, source) and kind_of(frame.type_of(source)) is not Kind.CLASS:
        source = frame.stand_in(frame.settled(frame.value(source)))
    key = applier(frame, options["key"]) if "key" in options else None
    default = frame.settled(frame.value(options["default"])) if "default" in options else None
    best = frame.store(derive("Py.UNBOUND", Kind.DYNAMIC), "best")
    best_key = frame.store(derive("null", Kind.DYNAMIC), "best_key") if key else best

    def body(item: Item) -> None:
        value = frame.settled(packed(item))
        rank = frame.store(key(value), "rank") if key else value
        wins = compare(rank, operator, replace(rank, code=best_key.code))
        with frame.under(f"if is_same({best.code}, Py.UNBOUND) or {wins.code}"):
            frame.emit(f"{best.code} = {value.code}")
            if key:
                frame.emit(f"{best_key.code} = {rank.code}")

    each(frame, source, Consumer(body, ignores_order=key is None, may_mutate=False))
    with frame.under(f"if is_same({best.code}, Py.UNBOUND)"):
        if default:
            frame.emit(f"{best.code} = {default.code}")
        else:
            frame.fail(f'"ValueError: {"min" if operator == "<" else "max"}() arg is an empty sequence"')
    return best.typed(seen)


def extreme_of(frame: Frame, values: list[Value], operator: str, seen: Type) -> Value:
    best = values[0]
    for value in values[1:]:
        if best.sure_kind is value.sure_kind is Kind.INT:
            function = "mini" if operator == "<" else "maxi"
            best = derive(f"{function}({best.code}, {value.code})", Kind.INT, best, value).typed(seen)
        else:
            best, value = frame.repeatable(best), frame.repeatable(value)
            result = either(seen, best, value)
            chosen = ternary(compare(value, operator, best), value, best, result.kind)
            best = replace(chosen, type=result.type, is_narrowed=result.is_narrowed)
    return best


def sort(frame: Frame, node: CallExpr, items: Value) -> Value:
    refuse_change_to_copy(items)
    options = keywords(node, "key", "reverse")
    items = frame.settled(items)
    key = applier(frame, options["key"]) if "key" in options else None
    reverse = (
        frame.settled(boolean(frame.value(options["reverse"]))) if "reverse" in options else literal(False)
    )
    if not options and kind_of(item_type(items.type)) in (Kind.INT, Kind.STR):
        return writing(read(f"{items.code}.sort()", Kind.NONE))
    ranks = frame.store(array([]), "ranks") if key else items
    if key:
        keep = Consumer(
            lambda item: frame.emit(f"{ranks.code}.append({key(packed(item)).code})"), may_mutate=False
        )
        each(frame, frame.stand_in(items), keep)
    return writing(call("Py.Lists.sort", Kind.NONE, items, ranks, reverse))


def sorted_(frame: Frame, node: CallExpr) -> Value:
    if node.arg_kinds[0] != ARG_POS:
        raise Unsupported("sorted takes its iterable by position", "pass it first")
    ignores_order = "key" not in node.arg_names
    source = unordered(frame, node.args[0]) if ignores_order else node.args[0]
    items = frame.store(as_array(frame, source, ignores_order, copy=True), "sorted")
    frame.emit(sort(frame, node, items).code)
    return replace(items, effect=Effect.STABLE)
