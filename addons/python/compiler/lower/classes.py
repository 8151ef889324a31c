"""Lowers a class: the exposed one to the script itself, any other to an inner class."""

from mypy.nodes import (
    AssignmentStmt,
    CallExpr,
    ClassDef,
    Decorator,
    EllipsisExpr,
    Expression,
    ExpressionStmt,
    FuncDef,
    NameExpr,
    OverloadedFuncDef,
    PassStmt,
    Statement,
    StrExpr,
    TempNode,
    TypeInfo,
    Var,
)

from ..code import Line, quoted
from ..kinds import is_engine, is_library, is_ours
from ..names import CHAINED, is_dunder, is_private, parent_of
from ..refusal import Unsupported
from ..syntax import called, fullname
from .attributes import data_type, is_method, is_property, is_shared
from .exports import DECLARERS
from .functions import documentation
from .invocation import signature_of
from .records import Record, enum_members
from .script import Script, giver, paragraphs
from .variables import declared_type

MARKER_BASES = ("builtins.object", "typing.Generic", "typing.Protocol")
IGNORED_ATTRIBUTES = ("__slots__", "__match_args__")


def decorator_named(node: ClassDef, name: str) -> Expression | None:
    return next((found for found in node.decorators if name in (fullname(found), called(found))), None)


def has_no_code(node: ClassDef) -> bool:
    """Typed dicts are plain dicts, and an exception is only a name in an error message."""
    is_exception = node.info.has_base("builtins.BaseException")
    if is_exception and not all(
        isinstance(statement, PassStmt | ExpressionStmt) for statement in node.defs.body
    ):
        raise Unsupported("an exception class cannot have members", "put the details in its message")
    return is_exception or node.info.typeddict_type is not None


def check_bases(script: Script, node: ClassDef) -> None:
    info, parent = node.info, parent_of(node.info)
    bases = [base.type for base in info.bases if base.type.fullname not in MARKER_BASES]
    if info.tuple_type:
        raise Unsupported("named tuples are not supported", "use @dataclass(frozen=True)")
    if info.is_enum and parent is None:
        return
    if len(bases) > 1:
        raise Unsupported(
            "multiple inheritance is not supported", "keep one base, and hold the other in a field"
        )
    if bases and (parent is None or info.is_enum):
        raise Unsupported(f"{bases[0].name} cannot be extended", "hold one in a field instead")
    in_this_file = [base for base in info.mro if base.module_name == info.module_name]
    if len(in_this_file) > 1 and any(map(script.names.is_exposed, in_this_file)):
        raise Unsupported(
            "an exposed class and its base or subclass share a file", "move one to its own file"
        )
    if is_engine(info) and decorator_named(node, "dataclasses.dataclass"):
        raise Unsupported("an engine class cannot be a dataclass", "use export(...) or write __init__")
    if script.names.is_exposed(info) and not is_engine(info):
        raise Unsupported("an exposed class must extend an engine class", "extend Node or Resource")
    if decorator_named(node, "godot.exposed") and not script.names.is_exposed(info):
        raise Unsupported("a file can expose only one class", "move this one to its own file")


def check_positions(override: FuncDef, base: TypeInfo) -> None:
    """A call through the base class turns keywords into the base's positions."""
    inherited = getattr(signature_of(base.names[override.name].node), "arg_names", [])
    for position, name in enumerate(override.arg_names):
        if name and name in inherited and inherited.index(name) != position:
            raise Unsupported(
                f"{name} is not where {base.name}.{override.name} has it",
                "keep the inherited parameters in order, and add new ones after them",
            )


class ClassBody:
    def __init__(self, script: Script, node: ClassDef) -> None:
        self.script = script
        self.names = script.names
        self.node = node
        self.info = node.info
        self.dataclass = decorator_named(node, "dataclasses.dataclass")
        self.record = Record(script, node)
        self.fields: list[Line] = []
        self.methods: list[list[Line]] = []
        self.declared: set[str] = set()

    def lower(self) -> list[Line]:
        body = [statement for statement in self.node.defs.body if not self.is_generated(statement)]
        members = [s for s in body if isinstance(s, AssignmentStmt) and self.is_enum_member(s)]
        if self.info.is_enum:
            self.fields += enum_members(self.script, self.info, members)
        for statement, following in zip(body, [*body[1:], None], strict=True):
            with self.script.setup.at(statement):
                if statement not in members:
                    self.statement(statement, following)
        for base in self.info.mro:
            for name, symbol in base.names.items() if is_ours(base) else ():
                # mypy takes a subclass's `self.__x` for its parent's; Python gives each class its own.
                if (
                    isinstance(symbol.node, Var)
                    and symbol.implicit
                    and (base is self.info or is_private(name))
                ):
                    with self.script.setup.at(symbol.node):
                        self.declare_field(symbol.node)
        if self.dataclass:
            self.methods += self.record.methods(self.dataclass)
        self.methods.append([giver("__name__", quoted(self.info.name), self.info)])
        return [*self.fields, *paragraphs(self.methods)]

    def is_generated(self, statement: Statement) -> bool:
        """mypy adds a dataclass's methods to its body."""
        symbol = self.info.names.get(getattr(statement, "name", ""))
        return symbol is not None and symbol.plugin_generated

    def is_enum_member(self, statement: AssignmentStmt) -> bool:
        return self.info.is_enum and getattr(statement.lvalues[0], "name", "") in self.info.enum_members

    def statement(self, node: Statement, following: Statement | None) -> None:
        match node:
            case AssignmentStmt(lvalues=[NameExpr(node=Var() as variable)]):
                if variable.name not in IGNORED_ATTRIBUTES:
                    self.attribute(self.own(variable), node.rvalue, documentation(following, node.line))
            case AssignmentStmt(lvalues=[NameExpr()]) if "InitVar" in str(node.unanalyzed_type):
                raise Unsupported("InitVar is not supported", "write __init__ yourself")
            case FuncDef():
                self.method(node)
            case Decorator(func=function) if not is_property(node):
                self.method(function)
            case Decorator():
                self.accessors([node])
            case OverloadedFuncDef() if is_property(node):
                self.accessors([item for item in node.items if isinstance(item, Decorator)])
            case PassStmt() | ExpressionStmt(expr=StrExpr() | EllipsisExpr()):
                pass
            case _:
                raise Unsupported(
                    "a class body holds only methods and single assignments", "move this out of it"
                )

    def own(self, variable: Var) -> Var:
        if variable.name in self.declared:
            raise Unsupported(f"{variable.name} is assigned twice in this class", "keep one assignment")
        return variable

    def inherited_from(self, name: str) -> TypeInfo | None:
        if is_private(name):
            return None
        bases = [base for base in self.info.mro[1:] if not is_library(base.module_name)]
        return next((base for base in bases if name in base.names), None)

    def check_name(self, name: str) -> None:
        """A script inherits its parent's module-level names too, and may not repeat one."""
        for base in filter(self.names.is_exposed, self.info.mro[1:]):
            taken = self.script.unit.program.modules[base.module_name].names.get(name)
            if taken and taken.fullname == f"{base.module_name}.{name}" and base.get(name) is None:
                raise Unsupported(f"{name} is also a name in {base.module_name}", "choose another name")

    def declare_field(self, variable: Var, suffix: str = "") -> None:
        name = variable.name
        self.check_name(name)
        base = self.inherited_from(name)
        if base and is_method(base.names[name].node):
            raise Unsupported(f"{name} is already a method of {base.name}", "choose another name")
        if name not in self.declared and base is None:
            gd_type = self.names.type(declared_type(variable))
            self.fields.append(
                Line(f"var {self.names.field(self.info, name)}: {gd_type}{suffix}", variable.line)
            )
        self.declared.add(name)

    def attribute(self, variable: Var, initial: Expression, tooltip: list[Line]) -> None:
        declarer = DECLARERS.get(called(initial))
        base = self.inherited_from(variable.name)
        is_plain_field = isinstance(initial, TempNode) or (self.dataclass and not variable.is_classvar)
        if base and (declarer or not is_ours(base)) and not isinstance(initial, TempNode):
            raise Unsupported(
                f"{base.name} already has {variable.name}", "assign it in __init__, or rename it"
            )
        self.fields += tooltip
        if declarer and isinstance(initial, CallExpr):
            self.check_name(variable.name)
            self.declared.add(variable.name)
            self.fields += [
                Line(text, variable.line) for text in declarer(self.script, self.info, variable, initial)
            ]
        elif is_plain_field:
            self.declare_field(variable)
            if self.dataclass:
                self.record.add_field(variable, initial)
        else:
            self.class_attribute(variable, initial, base)

    def class_attribute(self, variable: Var, initial: Expression, base: TypeInfo | None) -> None:
        """Each instance starts with its class's value; a shared one goes on following the class."""
        setup, member = self.script.setup, self.names.member(self.info, variable.name)
        root = [b.names[variable.name].node for b in self.info.mro if variable.name in b.names][-1]
        if base and not (isinstance(root, Var) and root.is_initialized_in_class and root.has_explicit_value):
            raise Unsupported(
                f"{base.name} gives {variable.name} no value to override", f"give it one in {base.name}"
            )
        if not is_shared(setup, self.info, variable.name):
            value = self.script.hold(initial, declared_type(variable))
            self.methods.append([giver(f"{member}__class", value.code, variable)])
            self.declare_field(variable, f" = self.{member}__class()")
            return
        value = self.script.evaluate(initial, declared_type(variable))
        setup.emit(f'Py.set_class_attribute({self.names.class_(self.info)}, &"{member}", {value.code})')
        self.declare_field(variable, ":")
        if base is None:
            own, shared = f"{member}__own", f'Py.class_attribute(get_script(), &"{member}")'
            self.fields[-1].body = [
                Line(f"get: return {shared} if is_same({own}, Py.UNBOUND) else {own}", variable.line),
                Line(f"set(value__given): {own} = value__given", variable.line),
            ]
            self.fields.append(Line(f"var {own}: Variant = Py.UNBOUND", variable.line))

    def method(self, node: FuncDef) -> None:
        name, base = node.name, self.inherited_from(node.name)
        self.check_name(name)
        if base and not is_ours(base) and not name.startswith("_"):
            raise Unsupported(
                f"the engine would never call this override of {base.name}.{name}", "choose another name"
            )
        if self.info.is_enum and is_dunder(name) and name not in ("__str__", "__repr__", "__init__"):
            raise Unsupported(f"an enum cannot define {name}", "write an ordinary method, or use IntEnum")
        if name == "__eq__" and is_engine(self.info):
            raise Unsupported("the engine compares its objects by identity", "write an ordinary method")
        parent = parent_of(self.info)
        if name in ("__bool__", "__len__") and parent and is_ours(parent) and base is None:
            raise Unsupported(
                f"{name} would go unseen through the type {parent.name}", f"define it in {parent.name} too"
            )
        needs_arguments = any(argument.initializer is None for argument in node.arguments[1:])
        if name == "__init__" and needs_arguments and self.names.is_exposed(self.info):
            raise Unsupported(
                "the engine makes an exposed class without arguments",
                "give them defaults, or add a setup method",
            )
        if base and name != "__init__":
            check_positions(node, base)
        member = self.names.member(self.info, name)
        self.methods.append(self.script.function(node, member))
        if name in CHAINED and base and not is_ours(base):
            self.methods.append([Line(f"func {name}(given: Variant) -> void: {member}(given)", node.line)])
        if name == "__eq__" and not self.dataclass:
            self.methods.append([Line("func __is_hashable__() -> bool: return false", node.line)])

    def accessors(self, parts: list[Decorator]) -> None:
        name, line = parts[0].name, parts[0].line
        member, base = self.names.field(self.info, name), self.inherited_from(name)
        self.check_name(name)
        if base and not (is_ours(base) and is_property(base.names[name].node)):
            raise Unsupported(f"{name} is a field of {base.name}", f"make it a property in {base.name} too")
        for part, suffix in zip(parts, ("get", "set"), strict=False):
            self.methods.append(self.script.function(part.func, f"{member}__{suffix}"))
        if base is None and not self.info.is_enum:
            body = [Line(f"get: return self.{member}__get()", line)]
            # By name, because only a subclass may have the setter.
            body.append(Line(f'set(value__given): call(&"{member}__set", value__given)', line))
            self.fields.append(Line(f"var {member}: {self.names.type(data_type(parts[0]))}:", line, body))
