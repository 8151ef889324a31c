"""Assigns to anything that can stand left of `=` or after `for`."""

from dataclasses import replace

from mypy.nodes import (
    Expression,
    IndexExpr,
    ListExpr,
    MemberExpr,
    MypyFile,
    NameExpr,
    RefExpr,
    StarExpr,
    TupleExpr,
)
from mypy.types import TupleType, UnpackType

from ..code import Effect, Value, array, call, frozen, literal
from ..kinds import ANY, Kind, present
from ..refusal import Unsupported
from .attributes import named_class, write_attribute, write_class_attribute
from .frame import Frame
from .indexing import part_of, subscript_parts, write_subscript
from .variables import write_variable

Item = Value | tuple["Item", ...]
"""A value, or a tuple that need not be built because it is about to be unpacked."""


def packed(item: Item) -> Value:
    return item if isinstance(item, Value) else frozen(array([packed(part) for part in item]))


def is_plain_unpacking(target: Expression, count: int) -> bool:
    if not isinstance(target, TupleExpr | ListExpr):
        return False
    return len(target.items) == count and not any(isinstance(item, StarExpr) for item in target.items)


def assign(frame: Frame, target: Expression, item: Item) -> None:
    if isinstance(item, tuple) and is_plain_unpacking(target, len(item)):
        assert isinstance(target, TupleExpr | ListExpr)
        if not all(isinstance(inner, NameExpr | TupleExpr) for inner in target.items):
            item = tuple(frame.settled(packed(part)) for part in item)  # One target may be another's source.
        for inner, part in zip(target.items, item, strict=True):
            assign(frame, inner, part)
        return
    value = packed(item)
    match target:
        case NameExpr():
            write_variable(frame, target, value)
        case TupleExpr() | ListExpr():
            unpack(frame, target.items, value)
        case MemberExpr(expr=RefExpr(node=MypyFile())):
            raise Unsupported(
                "another module's variable cannot be assigned", "give that module a function to do it"
            )
        case MemberExpr() if info := named_class(target.expr):
            write_class_attribute(frame, info, frame.names.class_(info), target.name, value)
        case MemberExpr():
            value, receiver = frame.operands([frame.stand_in(value), target.expr])
            write_attribute(frame, receiver, target.name, value)
        case IndexExpr():
            with frame.aside() as lines:
                parts = subscript_parts(frame, target)
            effect = max(part.effect for part in parts)
            if value.effect >= Effect.READS and (lines or value.effect + effect > 2 * Effect.READS):
                value = frame.store(value)
            frame.block += lines
            write_subscript(frame, parts, value)
        case _:
            raise Unsupported("this cannot be assigned to", "assign to a name, an attribute or an item")


def fixed_length(value: Value) -> int | None:
    shapes = present(value.type)
    if len(shapes) == 1 and isinstance(shapes[0], TupleType):
        return None if any(isinstance(item, UnpackType) for item in shapes[0].items) else len(shapes[0].items)
    return None


def unpack(frame: Frame, targets: list[Expression], value: Value) -> None:
    star = next((index for index, target in enumerate(targets) if isinstance(target, StarExpr)), -1)
    if star >= 0 or fixed_length(value) != len(targets):
        parts = call("Py.Lists.unpack", Kind.TUPLE, value, literal(len(targets)), literal(star))
        value = replace(parts, type=value.type if star < 0 else ANY)
    rebinds_source = any(not isinstance(target, NameExpr) or target.name == value.code for target in targets)
    value = frame.store(value) if rebinds_source else frame.settled(value)
    for index, target in enumerate(targets):
        inner = target.expr if isinstance(target, StarExpr) else target
        part = part_of(value, index)
        assign(frame, inner, part.typed(frame.type_of(inner)) if star >= 0 else part)
