"""Lowers a whole module to the text of one script."""

from mypy.nodes import (
    AssignmentStmt,
    ClassDef,
    ComparisonExpr,
    FuncDef,
    IfStmt,
    MypyFile,
    NameExpr,
    Statement,
    StrExpr,
    TempNode,
    TypeInfo,
    Var,
)

from ..code import Effect, Line, flatten, quoted
from ..frontend import Program
from ..kinds import Kind
from ..names import compiled_path, global_class_name, is_dunder, parent_of
from ..refusal import Refusal, Unsupported
from . import comparisons, displays, lazy_builtins, statements  # noqa: F401  They register their lowerings.
from .classes import ClassBody, check_bases, has_no_code
from .exports import is_tool
from .frame import Frame, Unit
from .functions import documentation, lowered
from .script import Script, paragraphs
from .targets import assign
from .variables import declare_locals, declared_type

RUNTIME = "res://addons/python/runtime/py.gd"


def lower_module(program: Program, tree: MypyFile, source_path: str) -> tuple[str, set[Refusal]]:
    unit = Unit(program, tree)
    scripts: list[Script] = []
    for module in unit.outline.imports:  # Preloads run in the order in which they are named.
        unit.names.script(module)

    def lower(setup: Frame) -> None:
        scripts.append(script := Script(unit, setup))
        for statement in tree.defs:
            with setup.at(statement):
                top_level(script, statement)
        declare_locals(setup, setup.block)

    setup = lowered(unit, tree, lower)
    return assemble(scripts[-1], setup, source_path), unit.refusals


def top_level(script: Script, node: Statement) -> None:
    match node:
        case FuncDef():
            name = script.names.declared(script.names.module, node.name)
            script.members += paragraphs([script.function(node, name)])
        case ClassDef():
            lower_class(script, node)
        case IfStmt(
            expr=[
                ComparisonExpr(
                    operands=[NameExpr(name="__name__"), StrExpr(value="__main__")], operators=["=="]
                )
            ]
        ):
            script.setup.statements(node.else_body.body if node.else_body else [])
        case AssignmentStmt(lvalues=[NameExpr(node=Var() as variable) as target]) if is_assigned_once(
            script, variable
        ):
            if not is_dunder(variable.name):
                constant_or_variable(script, node, target, variable)
        case AssignmentStmt(lvalues=[NameExpr(node=declared, name=name)]) if not isinstance(declared, Var):
            made = script.unit.tree.names[name].node
            if isinstance(made, TypeInfo) and not made.is_newtype:
                raise Unsupported("a class made by a call is not supported", "write a class statement")
        case _:
            script.setup.dispatch(node)


def is_assigned_once(script: Script, variable: Var) -> bool:
    return variable.name not in script.unit.outline.rebound_globals


def constant_or_variable(script: Script, node: AssignmentStmt, target: NameExpr, variable: Var) -> None:
    if isinstance(node.rvalue, TempNode):
        return
    value = script.evaluate(node.rvalue, declared_type(variable))
    is_foldable = value.effect is Effect.CONSTANT and 'load("' not in value.code
    if is_foldable and value.kind not in (Kind.NONE, Kind.DYNAMIC):
        script.unit.constants[variable] = value
        name = script.names.declared(script.names.module, variable.name)
        script.variables.append(Line(f"const {name} = {value.code}", node.line))
    else:
        assign(script.setup, target, value)


def lower_class(script: Script, node: ClassDef) -> None:
    if has_no_code(node):
        return
    check_bases(script, node)
    names = script.names
    names.inside = node.info
    try:
        body = ClassBody(script, node).lower()
    finally:
        names.inside = None
    if names.is_exposed(node.info):
        script.members += paragraphs([body])
    else:
        header = f"class {names.declared(names.module, node.name)} extends {names.extends(node.info)}:"
        described = documentation(node.defs.body[0], node.line)
        script.members += paragraphs([[*described, Line(header, node.line, body)]])


def static_variables(script: Script) -> list[Line]:
    names = script.names
    return [
        Line(f"static var {names.declared(names.module, name)}: {names.type(declared_type(node))}", node.line)
        for name, symbol in script.unit.tree.names.items()
        if isinstance(node := symbol.node, Var)
        and node.fullname == f"{names.module}.{name}"
        and not is_dunder(name)
        and node not in script.unit.constants
    ]


def heading(script: Script, source_path: str) -> list[str]:
    names = script.names
    exposed = names.exposed_in(names.module)
    # A module with no node of its own is a tool, so that tool scripts find its variables set up.
    rows = [
        f"# Compiled from {source_path}. Edit that file, not this one.",
        *(["@tool"] * (not exposed or is_tool(exposed))),
    ]
    if exposed and exposed.has_base("godot.Resource"):
        rows.append(f"class_name {global_class_name(exposed)}")
    rows.append(f"extends {names.extends(exposed) if exposed else 'RefCounted'}")
    if exposed:
        rows += [line.text for line in documentation(exposed.defn.defs.body[0], 1)]
    rows.append("")
    parent = parent_of(exposed) if exposed else None
    if not (parent and names.generation(names.module)):
        rows.append(f'const Py = preload("{RUNTIME}")')
    return rows + [
        f'const {alias} = preload("res://{compiled_path(m)}")' for m, alias in names.preloads.items()
    ]


def assemble(script: Script, setup: list[Line], source_path: str) -> str:
    variables = [*script.variables, *static_variables(script)]
    if any(line.text.startswith("static var") for line in variables):
        setup = [Line(f'Py.Shutdown.watch("res://{compiled_path(script.names.module)}")', 1), *setup]
    initializer = [Line("static func _static_init() -> void:", 1, setup)] if setup else []
    body = flatten([*paragraphs([variables]), *script.members, *paragraphs([initializer])])
    rows = [(text, 1) for text in heading(script, source_path)] + body
    # One string, since the engine would parse and keep each number of a list.
    places = "|".join([source_path, *(str(max(source, 1)) for _, source in rows)])
    line_map = f"const PY_LINES{script.names.generation(script.names.module)} = {quoted(places)}"
    return "\n".join(
        [*(text for text, _ in rows), "", "# The Python line behind each line above.", line_map, ""]
    )
