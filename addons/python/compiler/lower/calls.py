"""Lowers calls: to our own functions and classes, to the engine's, and to the built-ins."""

from dataclasses import replace

from mypy.nodes import (
    ARG_POS,
    GDEF,
    AwaitExpr,
    CallExpr,
    CastExpr,
    Decorator,
    Expression,
    FuncDef,
    IndexExpr,
    MemberExpr,
    NameExpr,
    OverloadedFuncDef,
    RefExpr,
    SuperExpr,
    SymbolNode,
    TypeInfo,
)
from mypy.types import CallableType, Instance, TupleType, Type, get_proper_type

from ..code import (
    NULL,
    Binding,
    Effect,
    Value,
    as_variant,
    call,
    derive,
    frozen,
    listed,
    read,
    unfolded,
    writing,
)
from ..kinds import ANY, Kind, class_of, classes_of, is_engine, is_library, is_ours, kind_of, present
from ..library.formatting import formatted, is_format_call
from ..library.functions import call_function, call_method
from ..names import parent_of
from ..refusal import Unsupported
from ..syntax import is_module
from .arguments import bind
from .attributes import attribute, class_held, class_with, find_member, is_method, named_class
from .frame import Frame, lowers
from .invocation import Callee, invoke, signature_of
from .protocols import alive, can_be_freed, coerce
from .variables import learn

DECLARATIONS = ("godot.export", "godot.onready", "godot.signal", "godot.exposed")
GETTERS = ("get_", "is_", "has_")


@lowers(CallExpr)
def lower_call(frame: Frame, node: CallExpr) -> Value:
    if getattr(class_of(frame.type_of(node)), "fullname", "") in ("typing.Coroutine", "typing.Awaitable"):
        raise Unsupported(
            "an async call runs at once in the engine", "write await before it, or start(...) around it"
        )
    return any_call(frame, node)


def any_call(frame: Frame, node: CallExpr) -> Value:
    callee = node.callee.base if isinstance(node.callee, IndexExpr) and node.callee.analyzed else node.callee
    if isinstance(node.analyzed, CastExpr):
        return cast(frame.value(node.analyzed.expr), node.analyzed.type)
    if is_format_call(node):
        return formatted(frame, node)
    if info := named_class(callee):
        return construct(frame, node, info)
    if isinstance(callee, SuperExpr):
        return call_parent(frame, node, callee)
    if isinstance(callee, MemberExpr) and not (is_module(callee.expr)):
        return call_member(frame, node, callee)
    if isinstance(callee, RefExpr) and callee.kind == GDEF and is_method(callee.node) and callee.node:
        return call_global(frame, node, callee.node)
    closure = callee.node if isinstance(callee, NameExpr) and isinstance(callee.node, FuncDef) else None
    return call_value(frame, node, frame.value(callee), closure)


def cast(value: Value, wanted: Type) -> Value:
    if kind_of(wanted) is Kind.INT and value.kind is not Kind.INT:
        return coerce(value, wanted).typed(wanted)
    is_downcast = all(
        any(info.has_base(own.fullname) for own in classes_of(value.type)) for info in classes_of(wanted)
    )
    if value.kind is not Kind.DYNAMIC and not is_downcast:
        value = as_variant(value)
    is_unsure = value.sure_kind is not kind_of(wanted) and kind_of(wanted) not in (Kind.OBJECT, Kind.ENGINE)
    return replace(value.typed(wanted), is_narrowed=is_unsure)


def call_value(frame: Frame, node: CallExpr, function: Value, definition: SymbolNode | None = None) -> Value:
    if function.kind is Kind.CLASS and (info := class_held(function.type)):
        return construct(frame, node, info, function)
    if function.kind not in (Kind.CALLABLE, Kind.DYNAMIC):
        raise Unsupported("this object cannot be called", "call one of its methods")
    signature = signature_of(definition) or next(iter(present(function.type)), None)
    defaults = frame.local_defaults.get(definition) if definition else None
    if defaults and any(node.arg_names):
        node = with_defaults(frame, node, defaults)
    result = invoke(frame, node, Callee("{}.call", signature), function)
    returned = signature.ret_type if isinstance(signature, CallableType) else ANY
    return result.typed(returned) if result.type is ANY else result


def with_defaults(frame: Frame, node: CallExpr, defaults: dict[str, tuple[int, Value]]) -> CallExpr:
    """The call with a closure's defaults written out, since a Callable has nowhere to keep them."""
    positional = node.arg_kinds.count(ARG_POS)
    missing = {
        name: v for name, (index, v) in defaults.items() if index >= positional and name not in node.arg_names
    }
    arguments = [*node.args, *map(frame.stand_in, missing.values())]
    whole = CallExpr(
        node.callee, arguments, [*node.arg_kinds, *[ARG_POS] * len(missing)], [*node.arg_names, *missing]
    )
    frame.unit.program.types[whole] = frame.type_of(node)
    return whole


def call_global(frame: Frame, node: CallExpr, function: SymbolNode) -> Value:
    module = function.fullname.rpartition(".")[0]
    if is_library(module):
        return call_function(frame, node, function.fullname)
    if module != "godot":
        name = frame.names.reference(function)
        return invoke(frame, node, Callee(name, signature_of(function), defaults=name))
    if function.fullname in DECLARATIONS:
        raise Unsupported(
            f"{function.name}() declares a member", "assign it to a name directly in a class body"
        )
    if function.name == "start":
        frame.emit(awaited(frame, node.args[0], must_be_call=True).code)
        return NULL
    tested = node.args[0] if function.name == "is_instance_valid" else None
    if isinstance(tested, NameExpr) and tested.node and tested.node in frame.locals and tested.name != "self":
        # A typed variable refuses an object that has been freed.
        learn(frame, frame.locals[tested.node], kind=Kind.DYNAMIC)
    result = invoke(frame, node, Callee(function.name, signature_of(function), is_engine=True))
    is_pure = result.kind in (Kind.FLOAT, Kind.INT) and "rand" not in function.name
    return replace(result, effect=max(result.effect, Effect.READS)) if is_pure else writing(result)


def construct(frame: Frame, node: CallExpr, info: TypeInfo, held: Value | None = None) -> Value:
    if is_library(info.module_name):
        return call_function(frame, node, info.fullname)
    if info.has_base("builtins.BaseException") or info.typeddict_type or info.tuple_type:
        raise Unsupported(f"{info.name} cannot be made here", "raise it directly, or write a literal")
    if info.is_newtype or (info.module_name == "godot" and info.has_base("builtins.int")):
        return frame.value(node.args[0])
    name = "{}" if held and not info.is_enum else frame.names.class_(info)
    if info.is_enum:
        members = derive(f"{name}.__members__", Kind.TUPLE)
        return call("Py.Enums.valued", Kind.ENUM, members, frame.value(node.args[0])).typed(
            Instance(info, [])
        )
    initializer = info.get("__init__")
    signature = signature_of(initializer.node) if initializer else None
    if not is_engine(info) and not is_ours(info):
        value = invoke(frame, node, Callee(name, signature, skips_first=True, is_engine=True))
        # A packed array is shared, not copied, so each evaluation must make its own.
        return unfolded(value) if name.startswith("Packed") else value
    native = next((base for base in info.mro if base.module_name == "godot"), None)
    if native and "__init__" not in native.names and not held:
        raise Unsupported(
            f"the engine does not let {native.name} be made directly", "use a subclass or a factory method"
        )
    made = invoke(frame, node, Callee(f"{name}.new", signature, True, f"{name}._init"), held)
    return made.typed(Instance(info, [])) if made.type is ANY else made


def call_member(frame: Frame, node: CallExpr, callee: MemberExpr) -> Value:
    name = callee.name
    if info := named_class(callee.expr):
        if info.module_name == "builtins" and name != "fromkeys" and node.args:  # As in `key=str.lower`.
            rest = CallExpr(callee, node.args[1:], node.arg_kinds[1:], node.arg_names[1:])
            frame.unit.program.types[rest] = frame.type_of(node)
            return call_method(frame, rest, frame.value(node.args[0]), name)
        if is_library(info.module_name):
            return call_function(frame, node, f"{info.fullname}.{name}")
        holder = Value(frame.names.class_(info), Kind.CLASS, Effect.STABLE)
        return call_through_class(frame, node, info, holder, name)
    receiver = frame.value(callee.expr)
    if receiver.kind is Kind.CLASS and (info := class_held(receiver.type)):
        return call_through_class(frame, node, info, receiver, name)
    info = class_with(frame, receiver, name)
    if info is None or is_library(getattr(info.get_containing_type_info(name), "module_name", "")):
        return call_method(frame, node, receiver, name)
    if not is_method(find_member(info, name)[1]):
        return call_value(frame, node, attribute(frame, receiver, name, frame.type_of(callee)))
    return call_on_instance(frame, node, info, receiver, name, frame.type_of(callee))


def call_on_instance(
    frame: Frame, node: CallExpr, info: TypeInfo, receiver: Value, name: str, bound: Type
) -> Value:
    owner, method = find_member(info, name)
    member = frame.names.member(info, name)
    function = method.func if isinstance(method, Decorator) else method
    is_static, is_class = getattr(function, "is_static", False), getattr(function, "is_class", False)
    callee = Callee(f"{{}}.{member}", signature_of(method), not is_static, f"{{}}.{member}")
    if owner.module_name == "godot":
        callee = replace(callee, defaults=f"{owner.name}.{name}", is_engine=True)
        return call_engine_method(frame, node, callee, receiver, name)
    if owner.type_vars and isinstance(get_proper_type(bound), CallableType):
        callee = replace(callee, signature=bound, skips_first=False)
    if info.is_enum:
        holder = frame.names.class_(info)
        leading = None if is_static else holder if is_class else "{}"
        callee = replace(callee, code=f"{holder}.{member}", defaults=f"{holder}.{member}", leading=leading)
    elif is_class:
        callee = replace(callee, leading="{}.get_script()")
    elif receiver.code == "self" and not is_static:
        callee = replace(callee, code=frame.member_of(receiver, member))
    guarded = alive(receiver) if can_be_freed(receiver) else frame.shielded(receiver, frame.type_of(node))
    return invoke(frame, node, callee, guarded)


def call_engine_method(frame: Frame, node: CallExpr, callee: Callee, receiver: Value, name: str) -> Value:
    if receiver.kind is Kind.SIGNAL:
        return call_on_signal(frame, node, receiver, name)
    if name.startswith("_"):
        raise Unsupported(f"{name} exists only where a script defines it", "define it in this class")
    if name == "free" and receiver.code == "self":
        raise Unsupported("an object cannot free itself while its method runs", "call queue_free()")
    result = invoke(frame, node, callee, alive(receiver))
    if receiver.kind is Kind.VALUE and not getattr(class_of(receiver.type), "name", "").startswith("Packed"):
        return unfolded(result)
    is_getter = name.startswith(GETTERS) and result.kind is not Kind.NONE and receiver.effect < Effect.WRITES
    return replace(result, effect=max(result.effect, Effect.READS)) if is_getter else writing(result)


def call_on_signal(frame: Frame, node: CallExpr, signal: Value, name: str) -> Value:
    shape = present(signal.type)[0]
    slots = shape.args if isinstance(shape, Instance) and name == "emit" else ()

    def lower(index: int, argument: Expression) -> Value:
        value = frame.value(argument)
        # As everywhere in the engine, a connection does not keep its receiver alive.
        if value.code.startswith("Py.method(") and name != "emit":
            value = replace(value, code=value.code.replace("Py.method(", "Callable(", 1))
        return coerce(value, slots[index]) if index < len(slots) else value

    receiver, given = bind(frame, node, ["callable", "flags"], lower, signal)
    assert receiver is not None
    arguments = listed([given[index] for index in sorted(given)])
    return writing(read(f"{receiver.atom}.{name}({arguments})", Kind.DYNAMIC)).typed(frame.type_of(node))


def call_through_class(frame: Frame, node: CallExpr, info: TypeInfo, holder: Value, name: str) -> Value:
    owner, method = find_member(info, name)
    if not is_method(method):
        return call_value(frame, node, frame.value(node.callee))
    member = frame.names.member(info, name)
    function = method.func if isinstance(method, Decorator) else method
    if not getattr(function, "is_static", False) and not getattr(function, "is_class", False):
        raise Unsupported(
            f"{info.name}.{name} needs an instance", f"write item.{name}(...) or super().{name}(...)"
        )
    if owner.module_name == "godot":
        defaults = f"{owner.name}.{name}"
        result = invoke(
            frame,
            node,
            Callee(f"{info.name}.{member}", signature_of(method), defaults=defaults, is_engine=True),
        )
        return writing(result) if is_engine(info) else unfolded(result)
    is_class = getattr(function, "is_class", False)
    callee = Callee(
        f"{{}}.{member}", signature_of(method), is_class, f"{{}}.{member}", "{}" if is_class else None
    )
    return invoke(frame, node, callee, holder)


def call_parent(frame: Frame, node: CallExpr, callee: SuperExpr) -> Value:
    parent = parent_of(frame.names.inside) if frame.names.inside else None
    owner = parent.get_containing_type_info(callee.name) if parent else None
    if callee.call.args or frame.function.node is not frame.root:
        raise Unsupported(
            "super works only without arguments, directly in a method", "write super().method(...)"
        )
    if parent is None or owner is None or not is_ours(owner):
        if callee.name.startswith("_") and callee.name not in ("__repr__", "__str__", "__eq__"):
            frame.operands(node.args)
            return NULL  # The engine's constructors have already run, and its callbacks do nothing.
        raise Unsupported(f"super().{callee.name} is not one of your own methods", "call it on self")
    method = owner.names[callee.name].node
    member = frame.names.member(parent, callee.name)
    is_class = isinstance(method, Decorator) and method.func.is_class
    defaults = f"{frame.names.class_(parent)}.{member}"
    leading = frame.first_parameter if is_class else None
    return invoke(frame, node, Callee(f"super.{member}", signature_of(method), True, defaults, leading))


@lowers(SuperExpr)
def lower_parent_property(frame: Frame, node: SuperExpr) -> Value:
    parent = parent_of(frame.names.inside) if frame.names.inside else None
    method = find_member(parent, node.name)[1] if parent else None
    if parent is None or is_method(method) or not isinstance(method, Decorator | OverloadedFuncDef):
        raise Unsupported("super() reaches only methods and properties", "read the attribute from self")
    return writing(read(f"super.{frame.names.field(parent, node.name)}__get()", Kind.DYNAMIC)).typed(
        frame.type_of(node)
    )


def awaited(frame: Frame, node: Expression, must_be_call: bool = False) -> Value:
    is_signal = kind_of(frame.type_of(node)) is Kind.SIGNAL and not must_be_call
    if not is_signal and not isinstance(node, CallExpr):
        raise Unsupported(
            "only a signal or a call of an async function can be waited for", "call it right here"
        )
    return any_call(frame, node) if isinstance(node, CallExpr) else frame.value(node)


@lowers(AwaitExpr)
def lower_await(frame: Frame, node: AwaitExpr) -> Value:
    source, seen = awaited(frame, node.expr), frame.type_of(node)
    result = Value(f"await {source.atom}", Kind.DYNAMIC, Effect.WRITES, ANY, Binding.TERNARY).typed(seen)
    shape = present(source.type)[0] if source.kind is Kind.SIGNAL else None
    if isinstance(shape, Instance) and len(shape.args) > 1 and isinstance(get_proper_type(seen), TupleType):
        return frozen(result)
    return result if result.kind is Kind.NONE else frame.store(result)
