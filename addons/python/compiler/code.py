"""The pieces that GDScript is assembled from: values, and lines that nest."""

import re
import struct
from dataclasses import dataclass, field, replace
from enum import IntEnum
from math import isinf

from mypy.types import Type

from .kinds import ANY, Kind, kind_of
from .outline import is_plain_float


class Effect(IntEnum):
    """How far an expression can be moved without changing what it means."""

    CONSTANT = 0
    STABLE = 1
    """Depends only on locals that nothing else in the expression can change."""
    READS = 2
    """Depends on state that a call could change, or may raise."""
    WRITES = 3


class Binding(IntEnum):
    """How tightly an expression holds together, so that brackets are written only where needed."""

    TERNARY = 0
    OR = 1
    AND = 2
    NOT = 3
    COMPARISON = 4
    BITS = 5
    SUM = 6
    PRODUCT = 7
    SIGN = 8
    ATOM = 9


@dataclass(frozen=True)
class Value:
    code: str
    kind: Kind
    effect: Effect
    type: Type = ANY
    binding: Binding = Binding.ATOM
    is_narrowed: bool = False
    """Its kind rests on mypy's narrowing, which a call or an equal number of another type can outwit."""

    def within(self, binding: Binding) -> str:
        return self.code if self.binding >= binding else f"({self.code})"

    @property
    def atom(self) -> str:
        return self.within(Binding.ATOM)

    @property
    def sure_kind(self) -> Kind:
        return Kind.DYNAMIC if self.is_narrowed else self.kind

    @property
    def whole_number(self) -> int | None:
        """Its value, if it is an integer literal."""
        return int(self.code) if re.fullmatch(r"-?\d+", self.code) else None

    def typed(self, declared: Type) -> "Value":
        return replace(self, type=declared, kind=kind_of(declared))


NULL = Value("null", Kind.NONE, Effect.CONSTANT)


def derive(code: str, kind: Kind, *parts: Value, binding: Binding = Binding.ATOM) -> Value:
    """A value computed from others and from nothing else."""
    return Value(code, kind, max((part.effect for part in parts), default=Effect.CONSTANT), ANY, binding)


def read(code: str, kind: Kind, *parts: Value, binding: Binding = Binding.ATOM) -> Value:
    """A value that looks inside others, or may raise."""
    return Value(code, kind, max([Effect.READS, *(part.effect for part in parts)]), ANY, binding)


def call(function: str, kind: Kind, *arguments: Value) -> Value:
    return read(f"{function}({listed(arguments)})", kind, *arguments)


def writing(value: Value) -> Value:
    return replace(value, effect=Effect.WRITES)


def unfolded(value: Value) -> Value:
    """A value that GDScript cannot work out beforehand, even from constants."""
    return replace(value, effect=max(value.effect, Effect.STABLE))


def as_variant(value: Value) -> Value:
    """Hides a value's type from GDScript, which would otherwise rely on it."""
    return replace(value, code=f"({value.atom} as Variant)", binding=Binding.ATOM)


def infix(left: Value, operator: str, right: Value, kind: Kind, binding: Binding) -> Value:
    chains = binding not in (Binding.COMPARISON, Binding.BITS)
    tighter = Binding(binding + 1)
    code = f"{left.within(binding if chains else tighter)} {operator} {right.within(tighter)}"
    return derive(code, kind, left, right, binding=binding)


def negated(condition: Value) -> Value:
    return derive(f"not {condition.within(Binding.SIGN)}", Kind.BOOL, condition, binding=Binding.NOT)


def joined(operator: str, conditions: list[Value]) -> Value:
    """The conditions joined by `and` or by `or`."""
    result = conditions[0] if conditions else literal(operator == "and")
    for condition in conditions[1:]:
        result = infix(result, operator, condition, Kind.BOOL, Binding[operator.upper()])
    return result


def ternary(condition: Value, yes: Value, no: Value, kind: Kind) -> Value:
    code = f"{yes.within(Binding.OR)} if {condition.within(Binding.OR)} else {no.within(Binding.OR)}"
    return derive(code, kind, condition, yes, no, binding=Binding.TERNARY)


def listed(values: "list[Value] | tuple[Value, ...]") -> str:
    return ", ".join(value.code for value in values)


def array(values: list[Value]) -> Value:
    return Value(f"[{listed(values)}]", Kind.LIST, max([Effect.STABLE, *(value.effect for value in values)]))


def frozen(items: Value) -> Value:
    return replace(items, code=f"Py.tuple({items.code})", kind=Kind.TUPLE, binding=Binding.ATOM)


def quoted(text: str) -> str:
    escapes = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
    return '"' + "".join(escapes.get(c, c if c.isprintable() else f"\\U{ord(c):06x}") for c in text) + '"'


def literal(value: bool | int | float | str) -> Value:
    if isinstance(value, str):
        return derive(quoted(value), Kind.STR)
    if isinstance(value, bool):
        return derive(str(value).lower(), Kind.BOOL)
    binding = Binding.SIGN if repr(value).startswith("-") else Binding.ATOM
    if isinstance(value, int):
        return derive(str(value), Kind.INT, binding=binding)
    if isinf(value):
        return derive(repr(value).upper(), Kind.FLOAT, binding=binding)
    if is_plain_float(value):
        return derive(repr(value), Kind.FLOAT, binding=binding)
    # The sign stays outside, because GDScript shares one constant between 0.0 and -0.0.
    bits = struct.unpack("q", struct.pack("d", abs(value)))[0]
    sign = "-" if binding is Binding.SIGN else ""
    return Value(f"{sign}Py.Decimal.from_bits({bits:#x})", Kind.FLOAT, Effect.STABLE, ANY, binding)


@dataclass
class Line:
    text: str
    source: int
    """The line of Python that it came from."""
    body: "list[Line] | None" = field(default=None)


def flatten(lines: list[Line], depth: int = 0) -> list[tuple[str, int]]:
    """Each line's indented text, with its Python line."""
    rows = []
    for line in lines:
        rows.append(("\t" * depth + line.text if line.text else "", line.source))
        if line.body is not None:
            rows += flatten(line.body or [Line("pass", line.source)], depth + 1)
    return rows
