"""Writes what `@dataclass` and `Enum` would add to a class."""

from dataclasses import dataclass

from mypy.nodes import AssignmentStmt, CallExpr, ClassDef, Expression, NameExpr, TempNode, TypeInfo, Var

from ..code import Line, Value, array, literal, quoted
from ..kinds import ANY
from ..names import parent_of
from ..refusal import Unsupported
from ..syntax import called
from .calls import any_call
from .frame import Frame
from .functions import lowered
from .invocation import signature_of
from .script import Script, giver
from .variables import declare_locals, declared_type

ORDERINGS = ("__lt__", "__le__", "__gt__", "__ge__")


def flags(call: Expression | None, allowed: tuple[str, ...]) -> dict[str, Expression]:
    given = dict(zip(call.arg_names, call.args, strict=True)) if isinstance(call, CallExpr) else {}
    for name in given.keys() - set(allowed):
        raise Unsupported(f"the option {name} is not supported", f"use only {', '.join(allowed)}")
    return {str(name): value for name, value in given.items()}


def is_on(options: dict[str, Expression], name: str, default: bool) -> bool:
    return getattr(options[name], "name", "") == "True" if name in options else default


def is_field_call(node: Expression) -> bool:
    return called(node) == "dataclasses.field"


@dataclass
class Record:
    """Gathers a dataclass's own fields while its body is lowered."""

    script: Script
    node: ClassDef

    def __post_init__(self) -> None:
        self.info = self.node.info
        self.shown: list[str] = []
        self.compared: list[str] = []
        self.constants: dict[str, str] = {}
        self.defaults: list[Line] = []

    def add_field(self, variable: Var, initial: Expression) -> None:
        allowed = ("default", "default_factory", "init", "repr", "compare", "kw_only")
        options = flags(initial, allowed) if is_field_call(initial) else {"default": initial}
        if not any(variable.name in base.names for base in self.info.mro[1:] if "dataclass" in base.metadata):
            self.shown += [variable.name] if is_on(options, "repr", True) else []
            self.compared += [variable.name] if is_on(options, "compare", True) else []
        name = f"_init__{variable.name}"
        if "default_factory" in options:
            self.defaults += self.factory(name, options["default_factory"], variable)
        elif "default" in options and not isinstance(options["default"], TempNode):
            self.constants[variable.name] = self.script.hold(options["default"], declared_type(variable)).code
            self.defaults.append(giver(name, self.constants[variable.name], variable))

    def factory(self, name: str, function: Expression, variable: Var) -> list[Line]:
        def lower(frame: Frame) -> None:
            made = CallExpr(function, [], [], [])
            frame.unit.program.types[made] = declared_type(variable)
            with frame.aside() as body:
                frame.emit(f"return {any_call(frame, made).code}")
            declare_locals(frame, body)
            frame.block.append(Line(f"static func {name}() -> Variant:", variable.line, body))

        return lowered(self.script.unit, variable, lower)

    @property
    def attributes(self) -> list[dict[str, object]]:
        return list(self.info.metadata["dataclass"]["attributes"])

    def member(self, name: str) -> str:
        return self.script.names.field(self.info, name)

    def is_written(self, method: str) -> bool:
        symbol = self.info.names.get(method)
        return symbol is not None and not symbol.plugin_generated

    def methods(self, decorator: Expression) -> list[list[Line]]:
        options = flags(decorator, ("frozen", "order", "eq", "repr", "slots", "kw_only"))
        parent = parent_of(self.info)
        inherits = parent is not None and any("dataclass" in base.metadata for base in parent.mro)
        compared = ", ".join(f"self.{self.member(name)}" for name in self.compared)
        shown = ", ".join(f"[{quoted(name)}, self.{self.member(name)}]" for name in self.shown)
        methods = {
            "__compared__() -> Array": f"{'super() + ' * inherits}[{compared}]",
            "__shown__() -> Array": f"{'super() + ' * inherits}[{shown}]",
            "__parameters__() -> Array": array(
                [literal(self.member(name)) for name in self.parameters()]
            ).code,
        }
        if is_on(options, "repr", True) and not self.is_written("__repr__"):
            methods["__repr__() -> Variant"] = "Py.Show.record(self)"
        if is_on(options, "eq", True):
            methods["__is_hashable__() -> bool"] = literal(is_on(options, "frozen", False)).code
            if not self.is_written("__eq__"):
                methods["__eq__(other: Variant) -> Variant"] = "Py.records_equal(self, other)"
        for dunder in ORDERINGS if is_on(options, "order", False) else ():
            methods[f"{dunder}(other: Variant) -> Variant"] = (
                f'Py.compare(__compared__(), &"{dunder}", other.__compared__())'
            )
        lines = [Line(f"func {header}: return {code}", self.node.line) for header, code in methods.items()]
        return [self.defaults, [] if self.is_written("__init__") else [self.initializer()], lines]

    def parameters(self) -> list[str]:
        signature = signature_of(self.info.names["__init__"].node) if "__init__" in self.info.names else None
        return [str(name) for name in getattr(signature, "arg_names", [])[1:]]

    def initializer(self) -> Line:
        names, line = self.script.names, self.node.line
        has_default = {str(attribute["name"]): attribute["has_default"] for attribute in self.attributes}
        local = {
            name: f"{name}_" if names.is_reserved(name) or name in self.script.unit.tree.names else name
            for name in has_default
        }
        parameters: list[str] = []
        for name in self.parameters():
            gd_type = names.type(declared_type(getattr(self.info.get(name), "node", None)))
            default = self.constants.get(name, f"_init__{name}()") if has_default[name] else None
            default = default or (
                self.script.unit.zero(gd_type) if any(" = " in p for p in parameters) else None
            )
            parameters.append(f"{local[name]}: {gd_type}" + (f" = {default}" if default else ""))
        given = {name: local[name] for name in self.parameters()}
        body = [
            Line(f"self.{self.member(name)} = {given.get(name, f'_init__{name}()')}", line)
            for name in has_default
            if name in given or has_default[name]
        ]
        body += [Line("self.__post_init__()", line)] if self.info.get("__post_init__") else []
        return Line(f"func _init({', '.join(parameters)}) -> void:", line, body)


def enum_members(script: Script, info: TypeInfo, statements: list[AssignmentStmt]) -> list[Line]:
    """A constant for each member, and a call that tells the runtime their names and values."""
    if info.has_base("enum.Flag") or "__init__" in info.names:
        raise Unsupported(
            "flags and enums with __init__ are not supported", "use a set of members, or a property"
        )
    numbers = script.unit.outline.enum_numbers.get(info.name, {})
    lines: list[Line] = []
    members: dict[str, str] = {}
    values: list[Value] = []
    for statement in statements:
        target, source = statement.lvalues[0], statement.rvalue
        assert isinstance(target, NameExpr)
        member = script.names.member(info, target.name)
        if isinstance(source, NameExpr) and source.name in info.enum_members:
            lines.append(Line(f"const {member} = {script.names.member(info, source.name)}", statement.line))
            continue
        if called(source) != "enum.auto":
            value = script.hold(source, ANY)
        elif info.has_base("enum.StrEnum") or target.name in numbers:
            value = literal(target.name.lower() if info.has_base("enum.StrEnum") else numbers[target.name])
        else:
            raise Unsupported("auto() cannot follow these values", "give every member a value")
        code = members.get(value.code) or f"&{quoted(f'{info.fullname}.{target.name}')}"
        lines.append(Line(f"const {member} = {code}", statement.line))
        if value.code not in members:
            members[value.code] = member
            values.append(value)
    lines.append(Line(f"const __members__ = [{', '.join(members.values())}]", info.line))
    mixes = info.has_base("builtins.int") or info.has_base("builtins.str")
    style = "SHOWS_VALUE" if info.has_base("enum.ReprEnum") else "EQUALS_VALUE" if mixes else "PLAIN"
    script.setup.emit(f"Py.Enums.define({script.names.class_(info)}, {array(values).code}, Py.Enums.{style})")
    return lines
