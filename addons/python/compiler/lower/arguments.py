"""Matches a call's arguments to parameters."""

from collections.abc import Callable, Sequence
from functools import partial

from mypy.nodes import ARG_STAR, ARG_STAR2, CallExpr, Expression

from ..code import Value, call, literal
from ..kinds import Kind, item_type
from ..refusal import Unsupported
from .frame import Frame
from .indexing import part_of
from .targets import fixed_length


def spread(frame: Frame, node: CallExpr, total: int | None = None) -> list[tuple[str | None, Expression]]:
    """Each argument with its keyword. A starred one is split, if its length or the `total` is known."""
    if ARG_STAR2 in node.arg_kinds:
        raise Unsupported("** in a call is not supported", "name each argument")
    if ARG_STAR not in node.arg_kinds:
        return list(zip(node.arg_names, node.args, strict=True))
    arguments: list[tuple[str | None, Expression]] = []
    for name, kind, argument in zip(node.arg_names, node.arg_kinds, node.args, strict=True):
        value = frame.settled(frame.value(argument))
        length = fixed_length(value) if kind == ARG_STAR else None
        if kind == ARG_STAR and length is None and total and node.arg_kinds.count(ARG_STAR) == 1:
            length = total - len(node.args) + 1
            items = call("Py.Lists.unpack", Kind.LIST, value, literal(length), literal(-1))
            value = frame.store(items.typed(frame.list_of(item_type(value.type))))
        if kind == ARG_STAR and length is None:
            raise Unsupported("only a tuple of known length can be spread into a call", "pass each argument")
        parts = [value] if length is None else [part_of(value, index) for index in range(length)]
        arguments += [(name, frame.stand_in(part)) for part in parts]
    return arguments


def bind(
    frame: Frame,
    node: CallExpr,
    parameters: Sequence[str | None],
    lower: Callable[[int, Expression], Value],
    receiver: Value | None = None,
    total: int | None = None,
) -> tuple[Value | None, dict[int, Value]]:
    """Evaluates the receiver, then the arguments as they are written; returns them by parameter position."""
    if receiver and ARG_STAR in node.arg_kinds:
        receiver = frame.settled(receiver)
    positions = {}
    for index, (name, argument) in enumerate(spread(frame, node, total)):
        if name is not None and name not in parameters:
            raise Unsupported(
                f"the keyword argument {name} is not supported here", "pass it by position, or drop it"
            )
        positions[index if name is None else parameters.index(name)] = argument
    steps: list[Callable[[], Value]] = [partial(lower, *pair) for pair in positions.items()]
    if receiver is None:
        return None, dict(zip(positions, frame.ordered(steps), strict=True))
    receiver, *values = frame.ordered([partial(frame.value, frame.stand_in(receiver)), *steps])
    return receiver, dict(zip(positions, values, strict=True))
