"""What Python does with any value: test it, compare it, show it, use it as a key, pass it on."""

from dataclasses import replace

from mypy.nodes import Expression, OpExpr, UnaryExpr
from mypy.types import Type

from ..code import Binding, Effect, Value, call, derive, infix, joined, negated, ternary, writing
from ..kinds import (
    INSTANCES,
    NUMBERS,
    Kind,
    classes_of,
    enum_mixin,
    is_ours,
    item_type,
    kind_of,
    plain_shape,
    present,
    single_kind,
)
from ..refusal import Unsupported
from .frame import Frame

COMPARISONS = {"<": "__lt__", "<=": "__le__", ">": "__gt__", ">=": "__ge__"}
SCALARS = (*NUMBERS, Kind.BOOL, Kind.STR, Kind.NONE)


def dynamic(function: str, kind: Kind, *arguments: Value) -> Value:
    """A call into the runtime, which runs the arguments' own dunder methods if they have any."""
    result = call(function, kind, *arguments)
    is_passive = all(value.sure_kind in SCALARS or plain_shape(value.type) for value in arguments)
    return result if is_passive else writing(result)


def defines(value: Value, *dunders: str) -> bool:
    return any(
        is_ours(base) and name in base.names
        for info in classes_of(value.type)
        for base in info.mro
        for name in dunders
    )


def underlying(value: Value) -> Value:
    """A member of an IntEnum or a StrEnum as its value; anything else as it is."""
    mixin = enum_mixin(value.type) if value.kind is Kind.ENUM else None
    return call("Py.Enums.value_of", mixin, value) if mixin else value


def as_number(value: Value) -> Value:
    if value.kind is Kind.BOOL:
        return derive(f"int({value.code})", Kind.INT, value)
    return underlying(value)


def as_float(value: Value) -> Value:
    value = underlying(value)
    if value.whole_number is not None and abs(value.whole_number) < 10**15:
        return replace(value, code=f"{value.code}.0", kind=Kind.FLOAT)
    return value if value.kind is Kind.FLOAT else derive(f"float({value.code})", Kind.FLOAT, value)


def coerce(value: Value, slot: Type) -> Value:
    """The value as a variable, field or parameter of this type must receive it."""
    wanted = kind_of(slot)
    if value.kind is Kind.BOOL and wanted in NUMBERS:
        raise Unsupported("a bool kept as a number would stop printing as True or False", "write int(...)")
    if wanted in (*NUMBERS, Kind.STR):
        value = underlying(value)
    if wanted is Kind.INT and value.kind is not Kind.INT:
        return call("Py.Numbers.exact_int", Kind.INT, value)  # GDScript would drop a fraction in silence.
    if value.kind is Kind.CLASS and Kind.CALLABLE in map(single_kind, present(slot)):
        return replace(value, code=f"{value.atom}.new", kind=Kind.CALLABLE, effect=Effect.STABLE)
    return value


def truth(value: Value) -> Value:
    """The value as a condition. It need not be a bool, where GDScript's idea of truth is Python's."""
    kinds = (
        {single_kind(item) for item in present(value.type)} if value.kind is Kind.DYNAMIC else {value.kind}
    )
    if kinds & {Kind.DYNAMIC, Kind.VALUE} or enum_mixin(value.type) or defines(value, "__bool__", "__len__"):
        return dynamic("Py.truth", Kind.BOOL, value)
    return value


def boolean(value: Value) -> Value:
    return as_bool(truth(value))


def condition(frame: Frame, node: Expression) -> Value:
    """Lowers an expression of which only the truth matters."""
    if isinstance(node, UnaryExpr) and node.op == "not":
        return negated(condition(frame, node.expr))
    if not (isinstance(node, OpExpr) and node.op in ("and", "or")):
        return truth(frame.value(node))
    left = condition(frame, node.left)
    with frame.aside() as lines:
        right = condition(frame, node.right)
    if not lines:
        return joined(node.op, [left, right])
    result = frame.store(as_bool(left))
    with frame.under(f"if {(result if node.op == 'and' else negated(result)).code}"):
        frame.block += lines
        frame.emit(f"{result.code} = {as_bool(right).code}")
    return result


def as_bool(tested: Value) -> Value:
    """A condition as a real bool."""
    return tested if tested.sure_kind is Kind.BOOL else negated(negated(tested))


def shape(value: Value) -> str | None:
    if value.is_narrowed:
        return None
    return value.kind.name if value.kind in (Kind.INT, Kind.BOOL, Kind.STR) else plain_shape(value.type)


def equal(left: Value, right: Value, operator: str = "==") -> Value:
    kinds = (left.sure_kind, right.sure_kind)
    both_numbers = kinds[0] in NUMBERS and kinds[1] in NUMBERS
    if both_numbers or (shape(left) and shape(left) == shape(right)):
        return infix(left, operator, right, Kind.BOOL, Binding.COMPARISON)
    result = dynamic("Py.equal", Kind.BOOL, left, right)
    return result if operator == "==" else negated(result)


def compare(left: Value, operator: str, right: Value) -> Value:
    left, right = as_number(left), as_number(right)
    both_numbers = left.kind in NUMBERS and right.kind in NUMBERS
    if both_numbers or (left.kind is right.kind and left.kind in (Kind.STR, Kind.VALUE)):
        return infix(left, operator, right, Kind.BOOL, Binding.COMPARISON)
    return dynamic("Py.compare", Kind.BOOL, left, derive(f'&"{COMPARISONS[operator]}"', Kind.STR), right)


def holds_plainly(container: Value, item: Value) -> bool:
    """Whether the engine's own search would find this item just where Python's would."""
    return shape(item) is not None and shape(item) == plain_shape(item_type(container.type))


def key_for(frame: Frame, table: Value, key: Value) -> tuple[Value, Value]:
    """A dict or set, and the key as it must be spelled to find an equal one there."""
    if kind_of(item_type(table.type)) in (Kind.INT, Kind.STR):
        key = underlying(key)
    if holds_plainly(table, key):
        return table, key
    table = frame.repeatable(table)
    return table, call("Py.Tables.key", Kind.DYNAMIC, table, key)


def text_of(value: Value) -> Value:
    """Something that GDScript's `str` and `print` show as Python's `str` would."""
    return value if value.sure_kind in (Kind.STR, Kind.INT) else dynamic("Py.Show.text", Kind.STR, value)


def concatenated(parts: list[Value]) -> Value:
    if len(parts) == 1 and parts[0].kind is Kind.STR:
        return parts[0]
    return call("str", Kind.STR, *parts) if parts else derive('""', Kind.STR)


def can_be_freed(value: Value) -> bool:
    is_counted = all(info.has_base("godot.RefCounted") for info in classes_of(value.type))
    return value.kind is Kind.DYNAMIC or (value.kind is Kind.ENGINE and not is_counted)


def alive(value: Value, guard: str = "Py.alive") -> Value:
    """Guards the receiver of a call: in a release build, calling a null or freed object kills the process."""
    if value.code == "self" or value.kind not in INSTANCES:
        return value
    checked = call(guard, value.kind, value)
    if value.code.isidentifier() and value.effect < Effect.WRITES:  # Spares the usual case a call.
        checked = ternary(call("is_instance_valid", Kind.BOOL, value), value, checked, value.kind)
    return replace(checked, type=value.type)


def for_engine(value: Value, slot: Type) -> Value:
    """The value as a parameter or property of the engine's must receive it."""
    if kind_of(slot) is Kind.CALLABLE:
        return coerce(value, slot)
    is_object = kind_of(slot) is Kind.ENGINE
    return alive(value, "Py.unfreed") if is_object and can_be_freed(value) else underlying(value)
