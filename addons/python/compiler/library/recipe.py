"""A row of the built-in tables, and how a call is made from it."""

import re
from dataclasses import dataclass, replace

from mypy.nodes import CallExpr, Expression

from ..code import Binding, Effect, Value
from ..kinds import Kind, item_type, value_type
from ..lower.arguments import bind
from ..lower.frame import Frame
from ..lower.indexing import refuse_change_to_copy
from ..lower.iteration import as_array, is_lazy
from ..lower.protocols import as_float, as_number, boolean, coerce, holds_plainly, key_for, underlying
from ..refusal import Unsupported

PARAMETER = re.compile(r"(\w+)(?::(\w+))?(?:=(.+))?")
PLACEHOLDER = re.compile(r"(\(|, |\[)?\{(\w+)\}(?=([),\]])?)")


@dataclass(frozen=True)
class Recipe:
    """`parameters` reads like a signature: `name:conversion=default`. Conversions are in `convert`."""

    parameters: str
    code: str
    plain: str | None = None
    """Faster code, for when the engine's own equality is Python's for the first argument."""
    mutates: bool = False
    is_float: bool = False

    def apply(self, frame: Frame, node: CallExpr, receiver: Value | None = None) -> Value:
        parameters = PARAMETER.findall(self.parameters.replace(", ", "\n"))
        if len(node.args) > len(parameters):
            raise Unsupported("this form of the call is not supported", "pass fewer arguments")
        if receiver and self.mutates:
            refuse_change_to_copy(receiver)
        if receiver and (":key" in self.parameters or self.code.count("{self}") > 1):
            receiver = frame.repeatable(receiver)

        def lower(index: int, argument: Expression) -> Value:
            return convert(frame, parameters[index][1], argument, receiver)

        receiver, given = bind(frame, node, [name for name, _, _ in parameters], lower, receiver)
        values = {name: Value(default, Kind.DYNAMIC, Effect.CONSTANT) for name, _, default in parameters}
        values |= {"self": receiver} if receiver else {}
        for index, value in given.items():
            name, conversion, _ = parameters[index]
            values[name] = key_for(frame, receiver, value)[1] if receiver and conversion == "key" else value
        is_plain = self.plain and receiver and 0 in given and holds_plainly(receiver, given[0])
        code = fill(self.plain if self.plain and is_plain else self.code, values)
        effect = max(
            [Effect.WRITES if self.mutates else Effect.READS, *(value.effect for value in values.values())]
        )
        result = Value(code, Kind.DYNAMIC, effect).typed(frame.type_of(node))
        return replace(result, kind=Kind.FLOAT) if self.is_float else result


def fill(template: str, values: dict[str, Value]) -> str:
    def substitute(found: re.Match[str]) -> str:
        before, name, after = found.groups()
        return (before or "") + values[name].within(Binding.TERNARY if before and after else Binding.ATOM)

    return PLACEHOLDER.sub(substitute, template)


def convert(frame: Frame, conversion: str, argument: Expression, receiver: Value | None) -> Value:
    if conversion in ("list", "bag") or (conversion == "table" and is_lazy(frame, argument)):
        return as_array(frame, argument, ignores_order=conversion == "bag")
    value = frame.value(argument)
    if receiver and conversion in ("item", "value"):
        return coerce(value, item_type(receiver.type) if conversion == "item" else value_type(receiver.type))
    conversions = {"number": as_number, "float": as_float, "bool": boolean, "text": underlying}
    return conversions[conversion](value) if conversion in conversions else value
