"""Lowers subscripts: items and slices, read, written and deleted."""

from mypy.nodes import Expression, IndexExpr, SliceExpr
from mypy.types import Type

from ..code import NULL, Effect, Value, call, literal, read, writing
from ..kinds import ANY, SEQUENCES, Kind, item_type, part_type, value_type
from ..refusal import Unsupported
from .attributes import COPIED, class_held, named_class
from .frame import Frame, lowers
from .protocols import alive, as_number, coerce, defines, dynamic, key_for, underlying
from .variables import emit_assignment, narrowed


def subscript_parts(frame: Frame, node: IndexExpr) -> list[Value]:
    """The container, then either the index or a slice's three bounds."""
    index = node.index
    parts: list[Expression | None] = [index]
    if isinstance(index, SliceExpr):
        parts = [index.begin_index, index.end_index, index.stride]
    values = frame.operands([node.base, *(part or frame.stand_in(NULL) for part in parts)])
    if isinstance(index, SliceExpr) and values[0].kind not in (*SEQUENCES, Kind.STR, Kind.DYNAMIC):
        raise Unsupported("only a list, a tuple or a str can be sliced", "call a method instead")
    return values


@lowers(IndexExpr)
def lower_index(frame: Frame, node: IndexExpr) -> Value:
    seen = frame.type_of(node)
    if (info := named_class(node.base) or class_held(frame.type_of(node.base))) and info.is_enum:
        name = frame.value(node.index)
        return read(f"Py.Enums.named({frame.names.class_(info)}, {name.code})", Kind.ENUM, name).typed(seen)
    if node.analyzed:
        return frame.value(node.base)
    return read_subscript(frame, subscript_parts(frame, node), seen)


def read_subscript(frame: Frame, parts: list[Value], seen: Type) -> Value:
    container, index, *bounds = underlying(parts[0]), *parts[1:]
    if bounds:
        return call("Py.Lists.slice", Kind.DYNAMIC, container, *map(as_number, parts[1:])).typed(seen)
    if defines(container, "__getitem__"):
        return writing(call(f"{alive(container).atom}.__getitem__", Kind.DYNAMIC, index)).typed(seen)
    if container.kind is Kind.DYNAMIC:
        return dynamic("Py.item", Kind.DYNAMIC, container, index).typed(seen)
    container, index = located(frame, container, index)
    if container.effect is Effect.CONSTANT:  # A bad index into a constant would be a parse error.
        container = frame.store(container)
    value = read(f"{container.atom}[{index.code}]", Kind.DYNAMIC, container, index)
    if container.kind is Kind.TUPLE and index.whole_number is not None:
        return narrowed(value.typed(part_type(container.type, index.whole_number)), seen)
    held = slot_type(container)
    return value.typed(seen) if held is ANY else narrowed(value.typed(held), seen)


def slot_type(container: Value) -> Type:
    if container.kind is Kind.DICT:
        return value_type(container.type)
    return item_type(container.type) if container.kind is Kind.LIST else ANY


def located(frame: Frame, container: Value, index: Value) -> tuple[Value, Value]:
    if container.kind is Kind.DICT:
        return key_for(frame, container, index)
    return container, as_number(index)


def refuse_change_to_copy(container: Value) -> None:
    if container.code.startswith(COPIED) and container.code.endswith(")"):
        raise Unsupported(
            "the engine hands out a copy of this list, so changing it would do nothing",
            "keep it in a variable, change that, and assign it back",
        )


def write_subscript(frame: Frame, parts: list[Value], value: Value) -> None:
    container, index, *bounds = parts
    refuse_change_to_copy(container)
    if bounds:
        frame.emit(call("Py.Lists.set_slice", Kind.NONE, *parts, value).code)
    elif defines(container, "__setitem__"):
        frame.emit(call(f"{alive(container).atom}.__setitem__", Kind.NONE, index, value).code)
    else:
        value = coerce(value, slot_type(container))
        container, index = located(frame, container, index)
        # GDScript assigns only into variables, and stores the container back into the one it came from.
        if not container.code.isidentifier() or container.effect > Effect.STABLE:
            container = frame.store(container)
        emit_assignment(frame, f"{container.code}[{index.code}]", value)


def delete_subscript(frame: Frame, parts: list[Value]) -> None:
    container, index, *bounds = parts
    refuse_change_to_copy(container)
    if bounds:
        frame.emit(call("Py.Lists.delete_slice", Kind.NONE, *parts).code)
    elif container.kind is Kind.LIST:
        frame.emit(call("Py.Lists.pop", Kind.NONE, container, as_number(index)).code)
    elif container.kind is Kind.DICT:
        container, key = key_for(frame, container, index)
        key = frame.repeatable(key)
        with frame.under(f"if not {container.atom}.erase({key.code})"):
            frame.fail(f'"KeyError: " + Py.Show.repr({key.code})')
    else:
        raise Unsupported("del works only on an item of a list or a dict", "annotate the container")


def part_of(sequence: Value, index: int) -> Value:
    """One item of a sequence whose length has been checked."""
    effect = sequence.effect if sequence.kind is Kind.TUPLE else Effect.READS
    code = f"{sequence.atom}[{literal(index).code}]"
    return Value(code, Kind.DYNAMIC, effect).typed(part_type(sequence.type, index))
