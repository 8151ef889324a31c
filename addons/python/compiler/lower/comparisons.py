"""Lowers comparisons: chains, identity and membership."""

from mypy.nodes import (
    CallExpr,
    ComparisonExpr,
    Expression,
    IntExpr,
    ListExpr,
    NameExpr,
    OpExpr,
    SetExpr,
    StarExpr,
    TupleExpr,
)

from ..code import (
    Binding,
    Effect,
    Value,
    call,
    derive,
    infix,
    joined,
    literal,
    negated,
    read,
    writing,
)
from ..kinds import INSTANCES, NUMBERS, SEQUENCES, Kind, kind_of
from ..refusal import Unsupported
from .attributes import named_class
from .frame import Frame, lowers
from .iteration import as_array, builtin_called, is_lazy, range_bounds, view_called
from .operators import divisor
from .protocols import (
    alive,
    as_bool,
    as_number,
    compare,
    defines,
    dynamic,
    equal,
    holds_plainly,
    key_for,
)
from .variables import declared_type


@lowers(ComparisonExpr)
def lower_comparison(frame: Frame, node: ComparisonExpr) -> Value:
    if len(node.operators) == 1:
        return comparison(frame, node.operands[0], node.operators[0], node.operands[1])
    first, second = frame.operands(node.operands[:2])
    return chain(frame, first, node.operators, second, node.operands[2:])


def chain(frame: Frame, left: Value, operators: list[str], right: Value, rest: list[Expression]) -> Value:
    if rest and (left.effect is Effect.WRITES or right.effect > Effect.STABLE):
        left = frame.settled(left)
    right = frame.settled(right) if rest else right
    first = comparison(frame, frame.stand_in(left), operators[0], frame.stand_in(right))
    if not rest:
        return first
    with frame.aside() as lines:
        right, following = frame.operands([frame.stand_in(right), rest[0]])
        others = chain(frame, right, operators[1:], following, rest[1:])
    if not lines:
        return joined("and", [first, others])
    result = frame.store(first)
    with frame.under(f"if {result.code}"):
        frame.block += lines
        frame.emit(f"{result.code} = {others.code}")
    return result


def comparison(frame: Frame, first: Expression, operator: str, second: Expression) -> Value:
    if operator in ("in", "not in"):
        found = membership(frame, first, second)
        return found if operator == "in" else negated(found)
    if operator in ("==", "!=") and is_divisibility_test(frame, first, second):
        assert isinstance(first, OpExpr)
        number, size = frame.operands([first.left, first.right])
        return equal(
            infix(number, "%", divisor(frame, size), Kind.INT, Binding.PRODUCT), literal(0), operator
        )
    left, right = frame.operands([first, second])
    if operator in ("==", "!="):
        return equal(left, right, operator)
    if operator not in ("is", "is not"):
        return compare(left, operator, right)
    kinds = {left.sure_kind, right.sure_kind}
    if Kind.NONE in kinds or kinds in ({Kind.ENUM}, {Kind.OBJECT}, {Kind.ENGINE}, {Kind.BOOL}):
        if Kind.NONE in kinds and not kinds & {*INSTANCES, Kind.DYNAMIC}:
            return is_same(left, right, operator)
        return infix(left, "==" if operator == "is" else "!=", right, Kind.BOOL, Binding.COMPARISON)
    if left.kind is right.kind and left.kind in (*NUMBERS, Kind.STR, Kind.VALUE):
        raise Unsupported("the identity of a number, a str or a vector is not kept", "compare with ==")
    return is_same(left, right, operator)


def is_divisibility_test(frame: Frame, first: Expression, second: Expression) -> bool:
    """In `a % 3 == 0` the sign of the remainder does not matter, so GDScript's own faster `%` will do."""
    match first, second:
        case OpExpr(op="%", left=number, right=IntExpr()), IntExpr(value=0):
            return isinstance(number, NameExpr) and kind_of(declared_type(number.node)) is Kind.INT
    return False


def is_same(left: Value, right: Value, operator: str) -> Value:
    same = derive(f"is_same({left.code}, {right.code})", Kind.BOOL, left, right)
    return same if operator == "is" else negated(same)


def membership(frame: Frame, item_node: Expression, container_node: Expression) -> Value:
    if builtin_called(container_node) == "range" and isinstance(container_node, CallExpr):
        item = frame.settled(frame.value(item_node))
        return call("Py.Numbers.in_range", Kind.BOOL, as_number(item), *range_bounds(frame, container_node))
    written = container_node.items if isinstance(container_node, TupleExpr | ListExpr | SetExpr) else []
    if 0 < len(written) <= 6 and not any(isinstance(choice, StarExpr) for choice in written):
        item, *choices = frame.operands([item_node, *written])
        item = frame.repeatable(item)
        choices = [frame.repeatable(c) if c.effect > Effect.STABLE else c for c in choices]
        return joined("or", [equal(item, choice) for choice in choices])
    view = view_called(frame, container_node)
    source = view.expr if view and view.name == "keys" else container_node
    needs_list = is_lazy(frame, source) or named_class(source) is not None
    lower_source = as_array if needs_list else lambda frame, node: frame.value(node)
    item, container = frame.ordered([lambda: frame.value(item_node), lambda: lower_source(frame, source)])
    if defines(container, "__contains__"):
        return as_bool(writing(read(f"{alive(container).atom}.__contains__({item.code})", Kind.BOOL)))
    if container.kind in (Kind.DICT, Kind.SET):
        container, item = key_for(frame, container, item)
    elif not (container.kind in SEQUENCES and holds_plainly(container, item)):
        return dynamic("Py.contains", Kind.BOOL, container, item)
    return read(f"{container.atom}.has({item.code})", Kind.BOOL, container, item)
