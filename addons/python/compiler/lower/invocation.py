"""Writes a call once its callee is known: binds, converts and fills in the arguments."""

from dataclasses import dataclass

from mypy.nodes import (
    ARG_POS,
    CallExpr,
    Decorator,
    Expression,
    FuncDef,
    OverloadedFuncDef,
    SymbolNode,
)
from mypy.types import CallableType, Instance, Type, get_proper_type

from ..code import (
    Value,
    derive,
    listed,
    read,
    writing,
)
from ..kinds import ANY, Kind
from ..refusal import Unsupported
from ..stubs import engine_defaults
from .arguments import bind
from .attributes import from_engine
from .frame import Frame
from .protocols import coerce, for_engine


@dataclass(frozen=True)
class Callee:
    code: str
    """What stands before the bracket. `{}` is the receiver."""
    signature: Type | None = None
    skips_first: bool = False
    """The signature starts with `self` or `cls`."""
    defaults: str | None = None
    """The start of the name of the functions that give skipped arguments, or the engine's `Class.method`."""
    leading: str | None = None
    """An argument that goes before the written ones."""
    is_engine: bool = False


def invoke(frame: Frame, node: CallExpr, callee: Callee, receiver: Value | None = None) -> Value:
    signature = get_proper_type(callee.signature)
    first = int(callee.skips_first)
    names = list(signature.arg_names[first:]) if isinstance(signature, CallableType) else []
    slots = list(signature.arg_types[first:]) if isinstance(signature, CallableType) else []

    def lower(index: int, argument: Expression) -> Value:
        slot = slots[index] if index < len(slots) else ANY
        value = frame.value(argument)
        return for_engine(value, slot) if callee.is_engine else coerce(value, slot)

    is_fixed = isinstance(signature, CallableType) and set(signature.arg_kinds) == {ARG_POS}
    receiver, given = bind(frame, node, names, lower, receiver, len(names) if is_fixed else None)
    skipped = [index for index in range(max(given, default=0)) if index not in given]
    if receiver and (skipped or ("{}" in (callee.leading or "") and "{}" in callee.code)):
        receiver = frame.settled(receiver)
    holder = receiver.atom if receiver else ""
    for index in skipped:
        given[index] = read(default_for(frame, callee, names[index], holder), Kind.DYNAMIC)
    arguments = [given[index] for index in sorted(given)]
    written = [derive(callee.leading.replace("{}", holder), Kind.DYNAMIC)] if callee.leading else []
    code = f"{callee.code.replace('{}', holder)}({listed(written + arguments)})"
    result = derive(code, Kind.DYNAMIC, *arguments, *([receiver] if receiver else [])).typed(
        frame.type_of(node)
    )
    if callee.is_engine:
        return from_engine(result, signature.ret_type if isinstance(signature, CallableType) else ANY)
    return writing(result)


def default_for(frame: Frame, callee: Callee, parameter: str | None, holder: str) -> str:
    """GDScript passes arguments by position only, so one that a keyword skips over is written out."""
    if callee.defaults and not callee.is_engine:
        return f"{callee.defaults}__{parameter}()".replace("{}", holder)
    known = engine_defaults(frame.unit.program.stubs)
    if code := known.get(f"{callee.defaults}.{parameter}"):
        return code
    raise Unsupported(f"the argument {parameter} cannot be left out here", "pass it too")


def signature_of(node: SymbolNode | None) -> Type | None:
    if isinstance(node, Decorator):
        node = node.func
    if isinstance(node, FuncDef) and node.type is None:  # An unannotated function still has parameter names.
        fallback = Instance(node.info, [])
        return CallableType([ANY] * len(node.arg_names), node.arg_kinds, node.arg_names, ANY, fallback)
    return node.type if isinstance(node, FuncDef | OverloadedFuncDef) else None
