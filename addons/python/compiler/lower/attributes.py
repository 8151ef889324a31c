"""Lowers names and attributes: what they refer to, and how that is read or written."""

from dataclasses import replace

from mypy.nodes import (
    ARG_POS,
    GDEF,
    LDEF,
    CallExpr,
    Decorator,
    Expression,
    FuncDef,
    MemberExpr,
    NameExpr,
    OverloadedFuncDef,
    RefExpr,
    SymbolNode,
    TypeAlias,
    TypeInfo,
    Var,
)
from mypy.types import (
    CallableType,
    FunctionLike,
    Instance,
    NoneType,
    Type,
    TypeAliasType,
    TypeType,
    get_proper_type,
)

from ..code import NULL, Binding, Effect, Value, call, derive, listed, literal, read, writing
from ..kinds import ANY, Kind, class_of, classes_of, is_engine, is_library, is_ours, kind_of, present
from ..names import is_dunder
from ..refusal import Unsupported
from ..syntax import is_module
from .frame import Frame, lowers
from .protocols import coerce, for_engine
from .variables import declared_type, emit_assignment, narrowed, read_local

CONSTANTS = {
    "builtins.None": NULL,
    "builtins.True": literal(True),
    "builtins.False": literal(False),
    "typing.TYPE_CHECKING": literal(False),
    "math.pi": derive("PI", Kind.FLOAT),
    "math.tau": derive("TAU", Kind.FLOAT),
    "math.e": derive("exp(1.0)", Kind.FLOAT),
    "math.inf": derive("INF", Kind.FLOAT),
    "math.nan": derive("NAN", Kind.FLOAT),
}
ARITIES = {"clear": 0, "reverse": 0, "append": 1, "add": 1, "remove": 1, "discard": 1}
"""The methods of containers that can be callbacks. Each returns None."""
COPIED = ("Array(", "Py.Lists.strings(")


def named_class(node: Expression) -> TypeInfo | None:
    """The class that an expression names, directly or through an alias."""
    target = node.node if isinstance(node, RefExpr) else None
    if isinstance(target, TypeAlias) and isinstance(aliased := get_proper_type(target.target), Instance):
        return aliased.type
    return target if isinstance(target, TypeInfo) else None


def class_held(declared: Type) -> TypeInfo | None:
    """The class that a value of type `type[...]` is, or is a subclass of."""
    for item in present(declared):
        if isinstance(item, TypeType):
            return class_of(item.item)
        if isinstance(item, FunctionLike) and item.is_type_obj():
            return item.type_object()
    return None


def find_member(info: TypeInfo, name: str) -> tuple[TypeInfo, SymbolNode]:
    owner = info.get_containing_type_info(name)
    node = owner.names[name].node if owner else None
    if owner is None or node is None or is_library(owner.module_name):
        raise Unsupported(f"{info.name}.{name} is not supported", "docs/scripting.md lists what is")
    return owner, node


def is_property(node: SymbolNode | None) -> bool:
    if isinstance(node, Decorator):
        return node.func.is_property
    return isinstance(node, OverloadedFuncDef) and node.is_property


def is_method(node: SymbolNode | None) -> bool:
    return isinstance(node, FuncDef | Decorator | OverloadedFuncDef) and not is_property(node)


def data_type(node: SymbolNode) -> Type:
    """The declared type of a field or a property."""
    if not is_property(node):
        return declared_type(node)
    getter = node.items[0] if isinstance(node, OverloadedFuncDef) else node
    assert isinstance(getter, Decorator)
    return getter.func.type.ret_type if isinstance(getter.func.type, CallableType) else ANY


def engine_alias(declared: Type) -> str | None:
    """The engine's own type, where the stubs present it as a `str` or a `list`."""
    alias = declared.alias if isinstance(declared, TypeAliasType) else None
    return alias.name[1:] if alias and alias.fullname.startswith("godot._") else None


def from_engine(value: Value, declared: Type) -> Value:
    """Converts what the engine hands out to what its Python type promises."""
    if alias := engine_alias(declared):
        converter = {"StringName": "String", "StringNames": "Py.Lists.strings"}.get(alias, "Array")
        return replace(value, code=f"{converter}({value.code})")
    return replace(value, kind=Kind.FLOAT) if value.kind is Kind.NUMBER else value


@lowers(NameExpr)
def lower_name(frame: Frame, node: NameExpr) -> Value:
    target = node.node
    if node.fullname in CONSTANTS or node.kind == GDEF or target is None:
        return global_value(frame, node)
    if node.kind == LDEF:
        return narrowed(read_local(frame, target, node.line), frame.type_of(node))
    assert frame.names.inside is not None
    return class_attribute(frame, frame.names.inside, frame.names.class_(frame.names.inside), node.name)


def global_value(frame: Frame, node: RefExpr) -> Value:
    target, seen = node.node, frame.type_of(node)
    module, _, name = node.fullname.rpartition(".")
    if node.fullname in CONSTANTS:
        return CONSTANTS[node.fullname]
    if name == "__name__":
        return literal(module)
    if (info := named_class(node)) and not is_library(info.module_name):
        if not (is_ours(info) or is_engine(info)) or info.is_enum or info.has_base("builtins.BaseException"):
            raise Unsupported(f"the class {info.name} cannot be used as a value", "wrap its use in a lambda")
        return Value(frame.names.class_(info), Kind.CLASS, Effect.STABLE, seen)
    if module == "godot" and isinstance(target, Var):
        return derive(name, Kind.INT).typed(seen)
    if module not in frame.unit.program.outlines or not isinstance(target, Var | FuncDef) or is_dunder(name):
        raise Unsupported(
            f"{name or 'this'} cannot be used as a value", "call it, inside a lambda if need be"
        )
    if isinstance(target, FuncDef):
        return Value(frame.names.reference(target), Kind.CALLABLE, Effect.STABLE, seen)
    if target in frame.unit.constants:
        constant = frame.unit.constants[target]
        # A zero is spelled out, for the operators to keep its sign.
        name = constant.code if constant.code == "0.0" else frame.names.reference(target, True)
        return replace(constant, code=name, binding=Binding.ATOM)
    if module != frame.names.module and (held := frame.unit.program.outlines[module].literal_types.get(name)):
        return Value(
            frame.names.reference(target), Kind[held.upper()], Effect.CONSTANT, declared_type(target)
        )
    is_rebound = name in frame.unit.program.outlines[module].rebound_globals
    if is_rebound and module != frame.names.module and isinstance(node, NameExpr):
        raise Unsupported(
            f"{name} changes after it is imported, and Python would keep the old value",
            f"import the module and write {module.rpartition('.')[2]}.{name}",
        )
    value = read(frame.names.reference(target), Kind.DYNAMIC).typed(declared_type(target))
    return narrowed(value, seen)


def class_attribute(frame: Frame, info: TypeInfo, holder: str, name: str) -> Value:
    """Something reached through a class: a constant, an enum member, a static method, a class attribute."""
    if name == "__name__":
        return read(f"{holder}.__name__()", Kind.STR)
    owner, node = find_member(info, name)
    member = frame.names.member(info, name)
    if info.is_enum and name in info.enum_members:
        return derive(f"{holder}.{member}", Kind.ENUM).typed(Instance(info, []))
    if owner.module_name == "godot":
        if info.has_base("builtins.int"):  # Node.ProcessMode.X is Node.X, and Key.X is X.
            holder = info.fullname.removeprefix("godot").removesuffix(info.name).strip(".")
        value = read(f"{holder}.{member}".lstrip("."), Kind.DYNAMIC).typed(data_type(node))
        is_constant = isinstance(node, Var) and node.is_final
        return replace(value, effect=Effect.CONSTANT) if is_constant else from_engine(value, data_type(node))
    if isinstance(node, Decorator) and node.func.is_static:
        return Value(f"{holder}.{member}", Kind.CALLABLE, Effect.STABLE, declared_type(node))
    if not (isinstance(node, Var) and node.is_initialized_in_class and node.has_explicit_value):
        raise Unsupported(f"{info.name}.{name} cannot be used as a value", "wrap its use in a lambda")
    if "dataclass" in owner.metadata and not node.is_classvar:
        raise Unsupported(f"{name} is a field of each {info.name}", "annotate it as ClassVar to share it")
    shared = f'Py.class_attribute({holder}, &"{member}")'
    code = shared if is_shared(frame, owner, name) else f"{holder}.{member}__class()"
    return read(code, Kind.DYNAMIC).typed(declared_type(node))


@lowers(MemberExpr)
def lower_member(frame: Frame, node: MemberExpr) -> Value:
    if is_module(node.expr):
        return global_value(frame, node)
    if info := named_class(node.expr):
        value = class_attribute(frame, info, frame.names.class_(info), node.name)
        return narrowed(value, frame.type_of(node))
    if node.name == "__name__" and (instance := instance_asked_for_class(node.expr)):
        return call("Py.type_name", Kind.STR, frame.value(instance))
    receiver = frame.value(node.expr)
    if receiver.kind in (Kind.LIST, Kind.SET, Kind.DICT) and node.name in ARITIES:
        return method_as_closure(frame, frame.store(receiver), node)
    return attribute(frame, receiver, node.name, frame.type_of(node))


def method_as_closure(frame: Frame, container: Value, node: MemberExpr) -> Value:
    """Lowers `seen.append` as `lambda item: seen.append(item)`."""
    closure = frame.fresh("closure")
    items = [Value(frame.fresh("item"), Kind.DYNAMIC, Effect.STABLE) for _ in range(ARITIES[node.name])]
    method = MemberExpr(frame.stand_in(container), node.name)
    made = CallExpr(method, list(map(frame.stand_in, items)), [ARG_POS] * len(items), [None] * len(items))
    frame.unit.program.types[made] = NoneType()
    with frame.under(f"var {closure}: Callable = func({listed(items)}) -> void"):
        frame.value(made)
    return Value(closure, Kind.CALLABLE, Effect.STABLE, frame.type_of(node))


def instance_asked_for_class(node: Expression) -> Expression | None:
    match node:
        case CallExpr(callee=NameExpr(fullname="builtins.type"), args=[instance]):
            return instance
        case MemberExpr(name="__class__"):
            return node.expr
    return None


def class_with(frame: Frame, receiver: Value, name: str) -> TypeInfo | None:
    """A class of the receiver's that has this member, and that can speak for the others."""
    classes = [info for info in classes_of(receiver.type) if info.get(name)]
    if len({frame.names.field(info, name) for info in classes}) > 1:
        raise Unsupported(f"these classes each hold {name} in their own way", "use isinstance first")
    return classes[0] if classes else None


def receiver_class(frame: Frame, receiver: Value, name: str) -> TypeInfo:
    info = class_with(frame, receiver, name)
    if info is None:
        raise Unsupported(
            f"the type of what .{name} belongs to is not known",
            "annotate it, or use isinstance or typing.cast",
        )
    return info


def attribute(frame: Frame, receiver: Value, name: str, seen: Type | None = None) -> Value:
    if receiver.kind is Kind.CLASS and (held := class_held(receiver.type)):
        return class_attribute(frame, held, receiver.atom, name)
    info = receiver_class(frame, receiver, name)
    if info.is_enum and name in ("name", "value"):
        return call(f"Py.Enums.{name}_of", Kind.DYNAMIC, receiver).typed(seen or ANY)
    owner, node = find_member(info, name)
    if owner.module_name == "godot" and isinstance(node, Var) and node.is_final:
        return class_attribute(frame, owner, owner.name, name)
    member = frame.names.field(info, name)
    receiver = frame.shielded(receiver, data_type(node))
    if is_method(node):
        return bound_method(frame, receiver, info, member, node).typed(seen or ANY)
    if info.is_enum:
        if not is_property(node):
            return class_attribute(frame, info, frame.names.class_(info), name)
        value = writing(call(f"{frame.names.class_(info)}.{member}__get", Kind.DYNAMIC, receiver))
    elif (
        is_property(node) and is_ours(owner) and len(classes_of(receiver.type)) == 1 and not info.is_protocol
    ):
        value = writing(read(frame.member_of(receiver, f"{member}__get") + "()", Kind.DYNAMIC, receiver))
    elif receiver.kind is Kind.VALUE:
        value = derive(f"{receiver.atom}.{member}", Kind.DYNAMIC, receiver)
    else:
        value = read(frame.member_of(receiver, member), Kind.DYNAMIC, receiver)
        value = writing(value) if is_property(node) and is_ours(owner) else value
    if owner.module_name == "godot":
        return narrowed(from_engine(value.typed(data_type(node)), data_type(node)), seen or ANY)
    is_shared_by_union = len(classes_of(receiver.type)) > 1 or bool(owner.type_vars)
    return narrowed(value if is_shared_by_union else value.typed(data_type(node)), seen or data_type(node))


def bound_method(frame: Frame, receiver: Value, info: TypeInfo, member: str, node: SymbolNode) -> Value:
    if receiver.kind in (Kind.ENUM, Kind.VALUE) or (isinstance(node, Decorator) and node.func.is_class):
        raise Unsupported(
            f"the method {node.name} cannot be used as a value here", "wrap its call in a lambda"
        )
    if receiver.kind is Kind.SIGNAL or (is_engine(info) and not info.has_base("godot.RefCounted")):
        return read(f"{receiver.atom}.{member}", Kind.CALLABLE, receiver)
    return read(f'Py.method({receiver.code}, &"{member}")', Kind.CALLABLE, receiver)


def write_attribute(frame: Frame, receiver: Value, name: str, value: Value) -> None:
    if receiver.kind is Kind.CLASS and (held := class_held(receiver.type)):
        write_class_attribute(frame, held, receiver.atom, name, value)
        return
    info = receiver_class(frame, receiver, name)
    owner, node = find_member(info, name)
    is_signal = kind_of(data_type(node)) is Kind.SIGNAL and getattr(node, "is_initialized_in_class", False)
    if is_method(node) or info.is_enum or (is_signal and "dataclass" not in owner.metadata):
        raise Unsupported(f"{info.name}.{name} cannot be assigned", "keep the value in a field of a class")
    if owner.module_name == "godot" and kind_of(data_type(node)) in (Kind.NUMBER, Kind.ENGINE):
        value = for_engine(value, data_type(node))
    else:
        value = coerce(value, data_type(node))
    emit_assignment(frame, frame.member_of(receiver, frame.names.field(info, name)), value)


def is_shared(frame: Frame, owner: TypeInfo, name: str) -> bool:
    """Whether a class attribute can change after its class is made."""
    outlines = frame.unit.program.outlines
    bases = [base for base in owner.mro if is_ours(base) and name in base.names]
    root = bases[-1].names[name].node
    is_class_variable = isinstance(root, Var) and root.is_classvar
    return is_class_variable or name in outlines[bases[-1].module_name].rebound_class_attributes


def write_class_attribute(frame: Frame, info: TypeInfo, holder: str, name: str, value: Value) -> None:
    owner, node = find_member(info, name)
    if owner.module_name == "godot":
        frame.emit(f"{holder}.{name} = {value.code}")
        return
    class_attribute(frame, info, holder, name)
    if not is_shared(frame, owner, name):
        raise Unsupported(f"{info.name}.{name} is assigned outside its module", "annotate it as ClassVar")
    member = frame.names.member(info, name)
    frame.emit(f'Py.set_class_attribute({holder}, &"{member}", {coerce(value, declared_type(node)).code})')
