"""Reads and writes variables, and learns how each local must be stored."""

import re
from dataclasses import replace

from mypy.nodes import GDEF, Decorator, FuncDef, NameExpr, SymbolNode, Var
from mypy.types import Type

from ..code import Binding, Effect, Line, Value, as_variant, quoted
from ..kinds import ANY, INSTANCES, Kind, classes_of, kind_of
from ..refusal import Unsupported
from .frame import Frame
from .locals import Local, Usage, declare
from .protocols import coerce


def declared_type(node: SymbolNode | None) -> Type:
    return (node.type if isinstance(node, Var | FuncDef | Decorator) else None) or ANY


def narrowed(value: Value, seen: Type) -> Value:
    """A variable's or field's value, with what mypy knows of it at this point."""
    kind = kind_of(seen)
    if value.kind is Kind.DYNAMIC:
        return replace(value, type=seen, kind=kind, is_narrowed=True) if kind is not Kind.NONE else value
    if kind is not value.kind:
        return value
    if any(info.is_intersection for info in classes_of(seen)):  # GDScript knows that no object is both.
        return replace(as_variant(value), type=seen, is_narrowed=True)
    may_go_stale = value.effect > Effect.STABLE and classes_of(seen) != classes_of(value.type)
    return replace(value, type=seen, is_narrowed=value.is_narrowed or (kind in INSTANCES and may_go_stale))


def local_for(frame: Frame, node: SymbolNode) -> Local:
    if node not in frame.locals:
        taken = {local.name for local in frame.locals.values()}
        stem = f"{node.name}_" if frame.names.is_reserved(node.name) else node.name
        name, count = stem, 1
        looks_generated = name.endswith("_py") or (name.startswith("_") and name[-1].isdigit())
        while name in taken or name in frame.unit.tree.names or (looks_generated and count == 1):
            count += 1
            name = f"{stem}_v{count}"
        frame.has_learnt |= name in frame.bare_members
        kind = kind_of(declared_type(node))
        # A float local is taken to hold only floats until an assignment shows otherwise.
        frame.locals[node] = Local(name, declared_type(node), Kind.FLOAT if kind is Kind.NUMBER else kind)
    frame.usage.setdefault(node, Usage())
    return frame.locals[node]


def learn(frame: Frame, local: Local, **facts: object) -> None:
    for fact, value in facts.items():
        if getattr(local, fact) != value:
            setattr(local, fact, value)
            frame.has_learnt = True


def note_use(frame: Frame, node: SymbolNode, local: Local) -> None:
    usage = frame.usage[node]
    if local.owner is not frame.function.node:
        usage.is_captured = True
        if usage.assignments == 0:
            learn(frame, local, is_boxed=True)
    if usage.is_captured and usage.assignments > 1:
        learn(frame, local, is_boxed=True)


def read_local(frame: Frame, node: SymbolNode, line: int) -> Value:
    local = local_for(frame, node)
    if local.name == "self":
        return Value("self", local.kind, Effect.STABLE, local.type)
    note_use(frame, node, local)
    loop = frame.usage[node].only_in_loop
    has_left_loop = loop is not None and not loop.line <= line <= (loop.end_line or line)
    if has_left_loop or (frame.unit.tree.path, line) in frame.unit.program.maybe_unbound:
        learn(frame, local, may_be_unbound=not local.is_parameter)
    code = f"{local.name}[0]" if local.is_boxed else local.name
    if local.may_be_unbound:
        code = f"Py.bound({code}, {quoted(node.name)})"
    is_stable = code == local.name and not local.is_assigned_inline
    return Value(code, local.kind, Effect.STABLE if is_stable else Effect.READS, local.type)


def write_local(frame: Frame, node: SymbolNode, value: Value) -> None:
    local = local_for(frame, node)
    usage = frame.usage[node]
    if local.name == "self":
        raise Unsupported("self cannot be assigned", "use another variable")
    if local.owner is None and node.name not in frame.function.nonlocals:
        local.owner = frame.function.node
    gives_its_type = usage.assignments == 0 and isinstance(node, Var) and node.is_inferred
    loop = frame.function.loops[-1].node if frame.function.loops else None
    usage.only_in_loop = loop if usage.assignments == 0 or (usage.only_in_loop and loop) else None
    usage.assignments += 2 if frame.function.loops or local.owner is not frame.function.node else 1
    note_use(frame, node, local)
    if gives_its_type and value.sure_kind is Kind.DYNAMIC:
        learn(frame, local, kind=Kind.DYNAMIC)  # So the variable's type is no surer than the value's.
    else:
        value = coerce(value, local.type)
    if local.kind is Kind.FLOAT and value.kind is not Kind.FLOAT:
        learn(frame, local, kind=Kind.NUMBER)
    local.needs_default |= frame.needs_default(value, local.type, local.kind)
    emit_assignment(frame, f"{local.name}[0]" if local.is_boxed else local.name, value)


def emit_assignment(frame: Frame, target: str, value: Value) -> None:
    for operator in "+-":
        rest = value.code.removeprefix(f"{target} {operator} ")
        if rest != value.code and value.binding is Binding.SUM and not re.search(" [-+] ", rest):
            frame.emit(f"{target} {operator}= {rest}")
            return
    frame.emit(f"{target} = {value.code}")


def write_variable(frame: Frame, target: NameExpr, value: Value) -> None:
    node = target.node
    if not isinstance(node, Var):
        raise Unsupported(f"{target.name} already names a function or class", "choose another name")
    if target.kind != GDEF:
        write_local(frame, node, value)
    elif node.fullname.rpartition(".")[0] != frame.names.module:
        raise Unsupported(f"{target.name} is imported and cannot be assigned", "choose another name")
    else:
        emit_assignment(frame, frame.names.reference(node), coerce(value, declared_type(node)))


def declare_locals(frame: Frame, body: list[Line]) -> None:
    """Declares the variables that belong to the function whose body has just been lowered."""
    line = frame.function.node.line
    for node, local in frame.locals.items():
        if local.owner is not frame.function.node or node not in frame.usage or local.is_parameter:
            continue
        if local.is_boxed:
            body.insert(0, Line(f"var {local.name}: Array = [Py.UNBOUND]", line))
        elif local.may_be_unbound:
            body.insert(0, Line(f"var {local.name}: Variant = Py.UNBOUND", line))
        else:
            declare(body, local, frame.names.type(local.type, local.kind), line)
