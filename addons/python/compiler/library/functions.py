"""Dispatches built-in calls, and lowers those that depend on their arguments' types."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mypy.nodes import CallExpr, Expression, IntExpr, OpExpr, TupleExpr, TypeInfo

from ..code import Binding, Effect, Value, call, derive, joined, literal, quoted, read, writing
from ..kinds import ANY, INSTANCES, NUMBERS, SEQUENCES, Kind, class_of, is_library, item_type
from ..lower.attributes import named_class
from ..lower.frame import Frame
from ..lower.indexing import write_subscript
from ..lower.iteration import LAZY, VIEWS, arguments_of, as_array, is_lazy, range_bounds
from ..lower.protocols import (
    as_float,
    as_number,
    boolean,
    can_be_freed,
    concatenated,
    dynamic,
    text_of,
    underlying,
)
from ..lower.set_order import has_fixed_order
from ..refusal import Unsupported
from . import folds
from .formatting import filled, print_
from .recipe import Recipe, convert
from .tables import FUNCTIONS, METHODS, SEQUENCE

BUILTIN_CLASSES = ("bool", "int", "float", "str", "list", "tuple", "dict", "set", "frozenset", "object")


def only_argument(frame: Frame, node: CallExpr, default: Value) -> Value:
    arguments = arguments_of(node)[0]
    if len(arguments) > 1:
        raise Unsupported("this form of the call is not supported", "pass one argument")
    return frame.value(arguments[0]) if arguments else default


def len_(frame: Frame, node: CallExpr) -> Value:
    source = folds.unordered(frame, arguments_of(node)[0][0])
    value = as_array(frame, source) if is_lazy(frame, source) or named_class(source) else frame.value(source)
    value = underlying(value)
    if value.kind in (*SEQUENCES, Kind.DICT, Kind.SET):
        return read(f"{value.atom}.size()", Kind.INT, value)
    if value.kind is Kind.STR:
        return derive(f"len({value.code})", Kind.INT, value)
    return dynamic("Py.length", Kind.INT, value)


def abs_(frame: Frame, node: CallExpr) -> Value:
    value = as_number(only_argument(frame, node, literal(0)))
    function = {Kind.INT: "absi", Kind.FLOAT: "absf"}.get(value.kind, "abs")
    return replace(value, code=f"{function}({value.code})", binding=Binding.ATOM)


def int_(frame: Frame, node: CallExpr) -> Value:
    if len(node.args) == 2:
        return Recipe("text:text, base", "Py.Numbers.parse_int({text}, {base})").apply(frame, node)
    value = as_number(only_argument(frame, node, literal(0)))
    return value if value.sure_kind is Kind.INT else call("Py.Numbers.to_int", Kind.INT, value)


def float_(frame: Frame, node: CallExpr) -> Value:
    value = as_number(only_argument(frame, node, literal(0.0)))
    return as_float(value) if value.sure_kind in NUMBERS else call("Py.Numbers.to_float", Kind.FLOAT, value)


def dict_(frame: Frame, node: CallExpr) -> Value:
    table = frame.store(Value("{}", Kind.DICT, Effect.STABLE, frame.type_of(node)), "table")
    for name, argument in zip(node.arg_names, node.args, strict=True):
        if name:
            write_subscript(frame, [table, literal(name)], frame.value(argument))
        else:
            frame.emit(
                call("Py.Tables.update", Kind.NONE, table, convert(frame, "table", argument, None)).code
            )
    return table


def list_(frame: Frame, node: CallExpr) -> Value:
    sources = arguments_of(node)[0]
    return as_array(frame, sources[0], copy=True) if sources else Value("[]", Kind.LIST, Effect.STABLE)


def type_(frame: Frame, node: CallExpr) -> Value:
    value = only_argument(frame, node, literal(0))
    if value.kind not in INSTANCES:
        raise Unsupported("type(...) works only on an instance of your own class", "use isinstance")
    return call("Py.class_of", Kind.CLASS, value)


def instance_test(frame: Frame, value: Value, info: TypeInfo) -> Value:
    if info.module_name == "builtins" and info.name in BUILTIN_CLASSES:
        return derive(f"Py.is_builtin({value.code}, {quoted(info.name)})", Kind.BOOL, value)
    is_engine_enum = info.module_name == "godot" and info.has_base("builtins.int")
    if is_library(info.module_name) or info.is_protocol or is_engine_enum:
        raise Unsupported(f"testing for {info.name} is not supported", "test for a concrete class")
    if info.is_enum:
        return derive(f"Py.Enums.belongs({value.code}, {frame.names.class_(info)})", Kind.BOOL, value)
    if info.module_name == "godot" and not info.has_base("godot.Object"):
        return read(f"(type_string(typeof({value.code})) == {quoted(info.name)})", Kind.BOOL, value)
    test = derive(f"is_instance_of({value.code}, {frame.names.class_(info)})", Kind.BOOL, value)
    # Asked about a freed object, a release build answers with an error message, which is true.
    return joined("and", [call("is_instance_valid", Kind.BOOL, value), test]) if can_be_freed(value) else test


def isinstance_(frame: Frame, node: CallExpr) -> Value:
    def tests(classes: Expression) -> list[Value]:
        if isinstance(classes, TupleExpr | OpExpr):
            parts = classes.items if isinstance(classes, TupleExpr) else [classes.left, classes.right]
            return [test for part in parts for test in tests(part)]
        if info := named_class(classes):
            return [instance_test(frame, value, info)]
        held = frame.value(classes)
        if held.kind not in (Kind.CLASS, Kind.NONE):
            raise Unsupported("isinstance needs its classes written out", "write isinstance(x, A | B)")
        return [call("is_same" if held.kind is Kind.NONE else "is_instance_of", Kind.BOOL, value, held)]

    value = frame.repeatable(frame.value(node.args[0]))
    return joined("or", tests(node.args[1]))


def replace_(frame: Frame, node: CallExpr) -> Value:
    original, *changes = frame.operands(node.args)
    info = class_of(original.type)
    if info is None or None in node.arg_names[1:]:
        raise Unsupported("replace needs a dataclass and named changes", "write replace(item, name=value)")
    names = [quoted(frame.names.field(info, name or "")) for name in node.arg_names[1:]]
    entries = ", ".join(f"{name}: {change.code}" for name, change in zip(names, changes, strict=True))
    return writing(read(f"Py.replace({original.code}, {{{entries}}})", Kind.OBJECT))


SPECIAL: dict[str, Callable[[Frame, CallExpr], Value]] = {
    "builtins.print": print_,
    "builtins.len": len_,
    "builtins.abs": abs_,
    "builtins.int": int_,
    "builtins.float": float_,
    "builtins.bool": lambda frame, node: boolean(only_argument(frame, node, literal(False))),
    "builtins.str": lambda frame, node: concatenated([text_of(only_argument(frame, node, literal("")))]),
    "builtins.range": lambda frame, node: call("Py.Span.new", Kind.DYNAMIC, *range_bounds(frame, node)),
    "builtins.list": list_,
    "builtins.dict": dict_,
    "builtins.type": type_,
    "builtins.isinstance": isinstance_,
    "builtins.any": partial(folds.search, stop_at=True),
    "builtins.all": partial(folds.search, stop_at=False),
    "builtins.min": partial(folds.extreme, operator="<"),
    "builtins.max": partial(folds.extreme, operator=">"),
    "builtins.next": folds.next_,
    "builtins.sum": folds.sum_,
    "builtins.sorted": folds.sorted_,
    "dataclasses.replace": replace_,
    "typing.assert_never": Recipe(
        "value", 'Py.fail("AssertionError: unexpected " + Py.Show.repr({value}))', mutates=True
    ).apply,
}


def call_function(frame: Frame, node: CallExpr, fullname: str) -> Value:
    name = fullname.removeprefix("builtins.")
    if fullname in SPECIAL:
        result, seen = SPECIAL[fullname](frame, node), frame.type_of(node)
        return (
            replace(result, type=seen)
            if result.type is ANY or (result.kind is Kind.LIST and seen is not ANY)
            else result
        )
    if fullname in FUNCTIONS:
        return FUNCTIONS[fullname].apply(frame, node)
    if name in LAZY:
        raise Unsupported(f"{name}(...) can be looped over but not kept or shown", f"write list({name}(...))")
    raise Unsupported(f"{name}() is not supported", "docs/scripting.md lists the built-ins that are")


def list_end(node: CallExpr) -> str | None:
    """Code for `pop()` and `pop(0)` that calls the runtime only to raise."""
    match node.args:
        case [] | [IntExpr(value=0)]:
            return f"({{self}}.pop_{'front' if node.args else 'back'}() if {{self}} else Py.Lists.pop([], 0))"
    return None


def call_method(frame: Frame, node: CallExpr, receiver: Value, name: str) -> Value:
    receiver = underlying(receiver)
    methods = METHODS.get(receiver.kind, SEQUENCE if class_of(receiver.type) else {})
    if receiver.kind is Kind.DYNAMIC and name in methods:
        receiver = call("Py.Lists.of", Kind.LIST, receiver)
    if receiver.kind is Kind.LIST and name == "pop" and (end := list_end(node)):
        return Recipe("index=-1", end, mutates=True).apply(frame, node, receiver)
    if name in methods:
        return methods[name].apply(frame, node, receiver)
    if receiver.kind is Kind.LIST and name == "sort":
        return folds.sort(frame, node, receiver)
    if receiver.kind is Kind.SET and name == "pop":
        if has_fixed_order(item_type(receiver.type)):
            raise Unsupported(
                "the engine cannot pick the member that CPython would", "remove min(...) instead"
            )
        return Recipe("", "Py.Tables.popitem({self})[0]", mutates=True).apply(frame, node, receiver)
    if receiver.kind is Kind.DICT and name in VIEWS:
        return call("Py.View.new", Kind.DYNAMIC, receiver, literal(name)).typed(frame.type_of(node))
    if receiver.kind is Kind.STR and name == "format":
        return filled(frame, node, receiver)
    if not methods:
        raise Unsupported(
            f"the type of what .{name} belongs to is not known", "annotate it, or use typing.cast"
        )
    owner = getattr(class_of(receiver.type), "name", receiver.kind.name.lower())
    raise Unsupported(f"{owner}.{name}() is not supported", f"use one of {', '.join(sorted(methods))}")
