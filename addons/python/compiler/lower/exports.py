"""Declares what the editor sees of a class: exported fields, node references and signals."""

from mypy.nodes import CallExpr, Expression, TupleExpr, TypeInfo, Var
from mypy.types import Instance, Type

from ..code import Effect, quoted
from ..kinds import Kind, class_of, is_ours, item_type, kind_of, present
from ..names import global_class_name
from ..refusal import Unsupported
from ..syntax import called
from .script import Script
from .variables import declared_type

# The engine's Variant.Type numbers. An annotation takes only a literal, so they cannot be named there.
PLAIN_TYPES = {Kind.BOOL: 1, Kind.INT: 2, Kind.NUMBER: 3, Kind.STR: 4}
VALUE_TYPES = {
    "Vector2": 5, "Vector2i": 6, "Rect2": 7, "Rect2i": 8, "Vector3": 9, "Vector3i": 10, "Transform2D": 11,
    "Vector4": 12, "Vector4i": 13, "Plane": 14, "Quaternion": 15, "AABB": 16, "Basis": 17, "Transform3D": 18,
    "Projection": 19, "Color": 20, "NodePath": 22, "PackedByteArray": 29,
}  # fmt: skip
EXPORTABLE = "export a number, bool, str, enum, engine value, node, resource, or a list of one of those"


def declare_signal(script: Script, info: TypeInfo, variable: Var, call: CallExpr) -> list[str]:
    shape = present(declared_type(variable))[0]
    if not isinstance(shape, Instance) or kind_of(shape) is not Kind.SIGNAL:
        raise Unsupported(
            "a signal needs its argument types", f"write {variable.name}: Signal[int] = signal()"
        )
    parameters = [f"value{index + 1}: {script.names.type(slot)}" for index, slot in enumerate(shape.args)]
    return [f"signal {script.names.member(info, variable.name)}({', '.join(parameters)})"]


def declare_onready(script: Script, info: TypeInfo, variable: Var, call: CallExpr) -> list[str]:
    if not info.has_base("godot.Node") or kind_of(declared_type(variable)) is not Kind.ENGINE:
        raise Unsupported("onready finds a node for a node", "use it in a Node subclass, with a Node class")
    name, gd_type = script.names.field(info, variable.name), script.names.type(declared_type(variable))
    path = constant(script, call.args[1])
    lookup = f"get_node({path})"
    if is_tool(info):
        # A scene is often incomplete while it is being edited, which is no error.
        lookup = f"get_node_or_null({path}) if Engine.is_editor_hint() else {lookup}"
    return [f"@onready var {name}: {gd_type} = {lookup}"]


def is_tool(info: TypeInfo) -> bool:
    return any(
        isinstance(decorator, CallExpr)
        and called(decorator) == "godot.exposed"
        and any(getattr(flag, "name", "") == "True" for flag in decorator.args)
        for decorator in info.defn.decorators
    )


def constant(script: Script, node: Expression, loosest: Effect = Effect.CONSTANT) -> str:
    with script.setup.aside() as lines:
        value = script.setup.value(node)
    if lines or value.effect > loosest:
        raise Unsupported("the editor needs a constant here", "write a literal, or a constant of this module")
    return value.code


def declare_export(script: Script, info: TypeInfo, variable: Var, call: CallExpr) -> list[str]:
    declared, name = declared_type(variable), script.names.member(info, variable.name)
    if name != variable.name:
        raise Unsupported(f"scenes cannot store a field named {variable.name}", "choose another name")
    options = {key or "default": value for key, value in zip(call.arg_names[1:], call.args[1:], strict=True)}
    if getattr(options.get("default"), "fullname", "") == "builtins.None":
        del options["default"]
    kind = kind_of(declared)
    if kind is Kind.ENUM:
        return export_enum(script, info, variable, options.get("default"))
    gd_type = "float" if kind is Kind.NUMBER else engine_enum(declared) or script.names.type(declared)
    annotation = "@export"
    if "hint" in options or "hint_string" in options:
        hint = constant(script, options["hint"]) if "hint" in options else "PROPERTY_HINT_NONE"
        detail = constant(script, options["hint_string"]) if "hint_string" in options else '""'
        annotation = f"@export_custom({hint}, {detail})"
    elif "range" in options:
        bounds = options["range"]
        if kind not in (Kind.INT, Kind.NUMBER) or not isinstance(bounds, TupleExpr):
            raise Unsupported("range is for a number", "write range=(low, high) or range=(low, high, step)")
        annotation = f"@export_range({', '.join(constant(script, bound) for bound in bounds.items)})"
    elif kind is Kind.LIST:
        # A typed Array would refuse the plain lists that Python assigns, so only the editor is told the type.
        annotation = f"@export_custom(PROPERTY_HINT_TYPE_STRING, {item_hint(item_type(declared))})"
    else:
        item_hint(declared)
    initial = f" = {default(script, options['default'], kind)}" if "default" in options else ""
    return [f"{annotation} var {name}: {gd_type}{initial or (' = []' if kind is Kind.LIST else '')}"]


def default(script: Script, node: Expression, kind: Kind) -> str:
    items = getattr(node, "items", None)
    if kind is Kind.LIST and isinstance(items, list):
        return f"[{', '.join(constant(script, item, Effect.STABLE) for item in items)}]"
    return constant(script, node, Effect.STABLE)


def engine_enum(declared: Type) -> str | None:
    info = class_of(declared)
    is_enum = info is not None and info.module_name == "godot" and info.has_base("builtins.int")
    return info.fullname.removeprefix("godot.") if info and is_enum else None


def item_hint(declared: Type) -> str:
    """How the inspector is told what a list holds. Refuses what it cannot edit."""
    kind, info = kind_of(declared), class_of(declared)
    if kind in PLAIN_TYPES:
        return quoted(f"{PLAIN_TYPES[kind]}:")
    if info and info.name in VALUE_TYPES and kind is Kind.VALUE:
        return quoted(f"{VALUE_TYPES[info.name]}:")
    if info and info.has_base("godot.Resource"):
        return quoted(f"24/17:{global_class_name(info)}")
    if info and info.has_base("godot.Node"):
        return quoted(f"24/34:{next(base.name for base in info.mro if not is_ours(base))}")
    raise Unsupported("the inspector cannot edit this type", EXPORTABLE)


def export_enum(script: Script, info: TypeInfo, variable: Var, initial: Expression | None) -> list[str]:
    """Scenes store a number: the member's value if all are whole numbers, otherwise its position."""
    enum = class_of(declared_type(variable))
    assert enum is not None
    numbers = script.unit.program.outlines[enum.module_name].enum_numbers.get(enum.name)
    numbers = numbers or {name: index for index, name in enumerate(enum.enum_members)}
    chosen = getattr(initial, "name", None) if initial else next(iter(numbers))
    if chosen not in numbers:
        raise Unsupported(
            "the default must name a member", f"write default={enum.name}.{next(iter(numbers))}"
        )
    labels = ", ".join(
        quoted(f"{name.replace('_', ' ').title()}:{number}") for name, number in numbers.items()
    )
    members = ", ".join(f"{script.names.class_(enum)}.{script.names.member(enum, name)}" for name in numbers)
    stored, name = list(numbers.values()), variable.name
    return [
        f"@export_enum({labels}) var {name}: int = {numbers[chosen]}",
        f"var {script.names.field(info, name)}: StringName:",
        f"\tget: return Py.Enums.stored([{members}], {stored}, {name})",
        f"\tset(member): {name} = {stored}[[{members}].find(member)]",
    ]


DECLARERS = {"godot.signal": declare_signal, "godot.onready": declare_onready, "godot.export": declare_export}
