"""Lowers functions, methods, closures and lambdas."""

from collections.abc import Callable

from mypy.nodes import (
    Argument,
    Decorator,
    FuncDef,
    FuncItem,
    LambdaExpr,
    Node,
    OverloadedFuncDef,
    SymbolNode,
    TypeInfo,
)
from mypy.types import CallableType, Instance, Type, get_proper_type

from ..code import Effect, Line, Value
from ..kinds import ANY, Kind, kind_of
from ..names import GD_TYPES
from ..refusal import Unsupported
from ..syntax import docstring_in
from .attributes import engine_alias
from .frame import Frame, Function, Unit, lowers
from .invocation import signature_of
from .locals import Local
from .protocols import coerce
from .variables import declare_locals, declared_type, local_for, write_local


def lowered(unit: Unit, node: Node, lower: Callable[[Frame], None]) -> list[Line]:
    """Lowers a top-level function again and again, until nothing new is learnt about its variables."""
    variables: dict[SymbolNode, Local] = {}
    while True:
        frame = Frame(unit, node, variables)
        with frame.at(node):
            lower(frame)
        if not frame.has_learnt:
            return frame.block


def returned_type(signature: Type | None) -> Type:
    signature = get_proper_type(signature)
    returns = signature.ret_type if isinstance(signature, CallableType) else ANY
    result = get_proper_type(returns)
    return (
        result.args[2]
        if isinstance(result, Instance) and result.type.fullname == "typing.Coroutine"
        else returns
    )


def overridden(info: TypeInfo | None, name: str) -> list[SymbolNode]:
    """The same method in the base classes, nearest first. GDScript does not compare constructors."""
    bases = info.mro[1:] if info and name != "__init__" else []
    nodes = [base.names[name].node for base in bases if name in base.names and base.module_name != "builtins"]
    return [node for node in nodes if isinstance(node, FuncDef | Decorator | OverloadedFuncDef)]


def slot_type(frame: Frame, declared: Type, is_engine: bool) -> str:
    if is_engine and (alias := engine_alias(declared)):
        return "Variant" if alias == "StringNames" else alias
    if is_engine and kind_of(declared) is Kind.NUMBER:
        return "float"
    return frame.names.type(declared)


def gd_signature(frame: Frame, versions: list[SymbolNode]) -> tuple[list[str], str]:
    """Parameter and result types that GDScript accepts for an override of each later version."""
    signature = get_proper_type(signature_of(versions[0]))
    is_engine = versions[0].fullname.startswith("godot.")
    if not isinstance(signature, CallableType):
        return [], "Variant"
    parameters = [slot_type(frame, declared, is_engine) for declared in signature.arg_types]
    returns = returned_type(signature)
    result = "void" if kind_of(returns) is Kind.NONE else slot_type(frame, returns, is_engine)
    if len(versions) == 1:
        return parameters, result
    inherited, inherited_result = gd_signature(frame, versions[1:])
    if versions[1].fullname.startswith("godot."):
        return inherited + parameters[len(inherited) :], inherited_result
    # How a class is spelled depends on the module, and on whether the body allows for a freed object.
    agreed = [
        own if own == other and own in GD_TYPES.values() else "Variant"
        for own, other in zip(parameters, inherited, strict=False)
    ]
    return agreed + parameters[len(agreed) :], inherited_result


def receive(frame: Frame, argument: Argument, gd_type: str, default: str | None, declared: Type) -> str:
    """Sets up a parameter's variable and returns its declaration."""
    is_new = argument.variable not in frame.locals
    local = local_for(frame, argument.variable)
    if is_new:
        local.type = declared
        local.kind = Kind.FLOAT if gd_type == "float" else kind_of(declared)
    local.owner, local.is_parameter = frame.function.node, True
    frame.usage[argument.variable].assignments = 1
    name, own_type = local.name, frame.names.type(local.type, local.kind)
    gd_type = "Variant" if local.kind is Kind.DYNAMIC and kind_of(declared) is Kind.ENGINE else gd_type
    if local.is_boxed or gd_type not in (own_type, "Variant"):
        name = f"{local.name}__given"
        given = f"Array({name})" if gd_type.startswith("Packed") and own_type == "Array" else name
        frame.emit(
            f"var {local.name}: Array = [{given}]"
            if local.is_boxed
            else f"var {local.name}: {own_type} = {given}"
        )
    return f"{name}: {gd_type}" + (f" = {default}" if default else "")


def function_body(
    frame: Frame, node: FuncItem, types: list[str], defaults: dict[int, str], first: int
) -> tuple[str, list[Line]]:
    """The parameter list and the body of the frame's current function."""
    parameters = []
    signature = get_proper_type(frame.type_of(node) if isinstance(node, LambdaExpr) else node.type)
    with frame.aside() as prologue:
        for index, argument in list(enumerate(node.arguments))[first:]:
            # GDScript has no keyword-only parameters, so one that follows a default needs a default too.
            filler = frame.unit.zero(types[index]) if any(earlier < index for earlier in defaults) else None
            declared = signature.arg_types[index] if isinstance(signature, CallableType) else ANY
            parameters.append(receive(frame, argument, types[index], defaults.get(index, filler), declared))
    with frame.aside() as body:
        frame.statements(node.body.body)
        ends_in_return = body and body[-1].text.startswith("return")
        if frame.function.gd_returns != "void" and not ends_in_return:
            frame.emit(f"return {frame.unit.zero(frame.function.gd_returns)}")
    declare_locals(frame, body)
    return ", ".join(parameters), prologue + body


def docstring(node: FuncDef) -> list[Line]:
    return documentation(node.body.body[0] if node.body.body else None, node.line)


def documentation(statement: Node | None, line: int) -> list[Line]:
    rows = docstring_in(statement).strip().splitlines()
    return [Line(f"## {row.strip()}".rstrip(), line) for row in rows]


def lower_function(unit: Unit, node: FuncDef, name: str, defaults: dict[int, str]) -> list[Line]:
    """A module's function or a class's method, given the code for each default."""
    info = unit.names.inside
    takes_self = info is not None and not (node.is_static or node.is_class or info.is_enum)

    def lower(frame: Frame) -> None:
        is_accessor = name.endswith(("__get", "__set"))
        types, returns = gd_signature(frame, [node, *([] if is_accessor else overridden(info, node.name))])
        if info and (is_accessor or node.name.startswith("__")) and node.name != "__init__":
            types = ["Variant"] * len(types)  # Subclasses and the runtime pass these anything.
            returns = "void" if name.endswith("__set") else "Variant"
        returns = "void" if node.name == "__init__" else returns
        frame.function = Function(node, returned_type(node.type), returns)
        if info and node.arguments and not node.is_static:
            receiver = node.arguments[0].variable
            if takes_self:
                declared = declared_type(receiver) if receiver.type else Instance(info, [])
                frame.locals[receiver] = Local("self", declared, kind_of(declared), is_parameter=True)
            frame.first_parameter = local_for(frame, receiver).name
        parameters, body = function_body(frame, node, types, defaults, int(takes_self))
        if takes_self and node.is_coroutine and not (info and info.has_base("godot.Node")):
            body.insert(0, Line("var _kept_while_waiting: Object = self", node.line))
        header = f"{'' if takes_self else 'static '}func {name}({parameters}) -> {returns}:"
        frame.block += [*docstring(node), Line(header, node.line, body)]

    return lowered(unit, node, lower)


def closure(frame: Frame, node: FuncDef | LambdaExpr) -> Value:
    seen = frame.type_of(node) if isinstance(node, LambdaExpr) else signature_of(node) or ANY
    defaults = {}
    for index, argument in enumerate(node.arguments):
        if argument.initializer:
            value = coerce(frame.value(argument.initializer), declared_type(argument.variable))
            defaults[index] = value if value.effect is Effect.CONSTANT else frame.store(value, "default")
    types, returns = (
        gd_signature(frame, [node])
        if isinstance(node, FuncDef)
        else (["Variant"] * len(node.arguments), "Variant")
    )
    if isinstance(node, FuncDef):
        frame.local_defaults[node] = {node.arguments[i].variable.name: (i, v) for i, v in defaults.items()}
    # A lambda's default cannot capture, so one that is not constant is filled in by its first lines.
    late = {index: value for index, value in defaults.items() if value.effect is not Effect.CONSTANT}
    types = ["Variant" if index in late else gd_type for index, gd_type in enumerate(types)]
    codes = {index: "Py.UNBOUND" if index in late else value.code for index, value in defaults.items()}
    outer, frame.function = frame.function, Function(node, returned_type(seen), returns)
    try:
        parameters, body = function_body(frame, node, types, codes, 0)
    finally:
        frame.function = outer
    for index, value in late.items():
        local = local_for(frame, node.arguments[index].variable)
        given = f"{local.name}__given" if local.is_boxed else local.name
        body.insert(
            0, Line(f"{given} = {value.code} if is_same({given}, Py.UNBOUND) else {given}", node.line)
        )
    name = frame.fresh("closure")
    frame.block.append(Line(f"var {name}: Callable = func({parameters}) -> {returns}:", node.line, body))
    return Value(name, Kind.CALLABLE, Effect.STABLE, seen)


@lowers(LambdaExpr)
def lower_lambda(frame: Frame, node: LambdaExpr) -> Value:
    return closure(frame, node)


@lowers(FuncDef)
def lower_nested(frame: Frame, node: FuncDef) -> None:
    if node.original_def:
        raise Unsupported(f"{node.name} is defined twice", "give each function its own name")
    write_local(frame, node, closure(frame, node))
