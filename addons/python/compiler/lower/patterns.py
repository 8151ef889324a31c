"""Lowers a `case` pattern to a test and the names that it binds."""

from dataclasses import dataclass, field

from mypy.nodes import NameExpr, Var
from mypy.patterns import (
    AsPattern,
    ClassPattern,
    MappingPattern,
    OrPattern,
    Pattern,
    SequencePattern,
    SingletonPattern,
    StarredPattern,
    ValuePattern,
)
from mypy.types import Instance, LiteralType, TupleType, get_proper_type

from ..code import NULL, Binding, Value, array, call, joined, literal, read, ternary
from ..kinds import ANY, Kind, is_library, value_type
from ..library.functions import instance_test
from ..refusal import Unsupported
from .attributes import attribute, named_class
from .frame import Frame
from .indexing import part_of
from .protocols import equal


@dataclass
class Match:
    tests: list[Value] = field(default_factory=list)
    bindings: list[tuple[NameExpr, Value]] = field(default_factory=list)


def match_pattern(frame: Frame, pattern: Pattern, subject: Value, into: Match) -> Match:
    match pattern:
        case AsPattern():
            if pattern.pattern:
                match_pattern(frame, pattern.pattern, subject, into)
            if pattern.name:
                into.bindings.append((pattern.name, subject))
        case ValuePattern():
            into.tests.append(equal(subject, frame.value(pattern.expr)))
        case SingletonPattern():
            into.tests.append(
                call("is_same", Kind.BOOL, subject, NULL if pattern.value is None else literal(pattern.value))
            )
        case OrPattern():
            match_any(frame, pattern, subject, into)
        case SequencePattern():
            match_sequence(frame, pattern, subject, into)
        case MappingPattern():
            match_mapping(frame, pattern, subject, into)
        case ClassPattern():
            match_class(frame, pattern, subject, into)
    return into


def match_any(frame: Frame, pattern: OrPattern, subject: Value, into: Match) -> None:
    options = [match_pattern(frame, option, subject, Match()) for option in pattern.patterns]
    into.tests.append(joined("or", [joined("and", option.tests) for option in options]))
    for name, value in options[-1].bindings:
        for option in reversed(options[:-1]):
            bound = next(found for other, found in option.bindings if other.name == name.name)
            value = ternary(joined("and", option.tests), bound, value, Kind.DYNAMIC)
        into.bindings.append((name, value))


def untyped(subject: Value) -> Value:
    """Hides the subject's type from GDScript, which would refuse an index that a test has ruled out."""
    if subject.sure_kind in (Kind.DYNAMIC, Kind.LIST, Kind.TUPLE, Kind.DICT, Kind.OBJECT, Kind.ENGINE):
        return subject
    return Value(f"({subject.code} as Variant)", Kind.DYNAMIC, subject.effect)


def match_sequence(frame: Frame, pattern: SequencePattern, subject: Value, into: Match) -> None:
    subject, count = untyped(subject), len(pattern.patterns)
    star = next((i for i, inner in enumerate(pattern.patterns) if isinstance(inner, StarredPattern)), count)
    size = f">= {count - 1}" if star < count else f"== {count}"
    test = f"typeof({subject.code}) == TYPE_ARRAY and len({subject.code}) {size}"
    into.tests.append(read(test, Kind.BOOL, binding=Binding.AND))
    for index, inner in enumerate(pattern.patterns):
        if not isinstance(inner, StarredPattern):
            match_pattern(frame, inner, part_of(subject, index if index < star else index - count), into)
        elif inner.capture:
            rest = f"{subject.atom}.slice({index}, len({subject.code}) - {count - index - 1})"
            into.bindings.append((inner.capture, read(rest, Kind.LIST)))


def match_mapping(frame: Frame, pattern: MappingPattern, subject: Value, into: Match) -> None:
    subject = untyped(subject)
    into.tests.append(read(f'Py.is_builtin({subject.code}, "dict")', Kind.BOOL))
    keys = [call("Py.Tables.key", Kind.DYNAMIC, subject, frame.value(key)) for key in pattern.keys]
    for key, inner in zip(keys, pattern.values, strict=True):
        into.tests.append(read(f"{subject.atom}.has({key.code})", Kind.BOOL))
        held = read(f"{subject.atom}[{key.code}]", Kind.DYNAMIC).typed(value_type(subject.type))
        match_pattern(frame, inner, held, into)
    if pattern.rest:
        into.bindings.append((pattern.rest, call("Py.Tables.without", Kind.DICT, subject, array(keys))))


def match_class(frame: Frame, pattern: ClassPattern, subject: Value, into: Match) -> None:
    info = named_class(pattern.class_ref)
    if info is None:
        raise Unsupported("this pattern does not name a class", "name the class directly")
    into.tests.append(instance_test(frame, subject, info))
    if is_library(info.module_name):
        if pattern.keyword_keys:
            raise Unsupported(f"{info.name} has no attributes to match", "bind it, and test it in a guard")
        for inner in pattern.positionals:
            match_pattern(frame, inner, subject, into)
        return
    symbol = info.get("__match_args__")
    order = get_proper_type(symbol.node.type) if symbol and isinstance(symbol.node, Var) else None
    names = []
    for item in map(get_proper_type, order.items if isinstance(order, TupleType) else []):
        name = item.last_known_value if isinstance(item, Instance) else item
        names.append(str(name.value) if isinstance(name, LiteralType) else "")
    instance = untyped(subject).typed(Instance(info, [ANY] * len(info.type_vars)))
    fields = [*names[: len(pattern.positionals)], *pattern.keyword_keys]
    for field_name, inner in zip(fields, [*pattern.positionals, *pattern.keyword_values], strict=True):
        match_pattern(frame, inner, attribute(frame, instance, field_name), into)
