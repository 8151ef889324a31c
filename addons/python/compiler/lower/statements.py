"""Lowers the statements of a function body."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from mypy import nodes
from mypy.nodes import Expression, Statement

from ..code import NULL, Effect, Value, array, call, joined, literal, negated, quoted
from ..kinds import Kind, kind_of
from ..outline import absolute_name, reached_from, run_by_import
from ..refusal import Unsupported
from ..syntax import fullname
from .attributes import attribute, named_class, write_attribute
from .frame import Frame, lowers
from .indexing import delete_subscript, read_subscript, subscript_parts, write_subscript
from .iteration import Consumer, as_array, is_lazy, leave, level, looping, walk
from .operators import SET_OPERATORS, arithmetic
from .patterns import Match, match_pattern
from .protocols import COMPARISONS, as_bool, coerce, condition
from .set_order import commutes
from .targets import Item, assign, is_plain_unpacking
from .variables import learn, local_for

Branch = tuple[nodes.Context, Callable[[], Value], Callable[[], None]]


@lowers(nodes.IntExpr, nodes.FloatExpr, nodes.StrExpr)
def lower_literal(frame: Frame, node: nodes.IntExpr | nodes.FloatExpr | nodes.StrExpr) -> Value:
    return replace(literal(node.value), type=frame.builtin_type(type(node.value).__name__))


@lowers(nodes.PassStmt, nodes.GlobalDecl)
def lower_nothing(frame: Frame, node: Statement) -> None:
    """mypy has already bound the names that these declare."""


@lowers(nodes.Import, nodes.ImportFrom, nodes.ImportAll)
def lower_import(frame: Frame, node: nodes.Import | nodes.ImportFrom | nodes.ImportAll) -> None:
    """A module's own imports are preloaded. One in a function or a branch runs when it is reached."""
    tree, outlines = frame.unit.tree, frame.unit.program.outlines
    package = tree.fullname if tree.is_package_init_file() else tree.fullname.rpartition(".")[0]
    if isinstance(node, nodes.Import):
        names = [name for name, _ in node.ids]
    else:
        base = absolute_name(node.id, node.relative, package)
        names = [base, *(f"{base}.{name}" for name, _ in getattr(node, "names", []))]
    for module in filter(outlines.__contains__, dict.fromkeys(run_by_import(names, package))):
        if module not in frame.names.loaded:
            frame.emit(frame.names.script(module))
        elif node in tree.defs and tree.fullname in reached_from(module, outlines):
            raise Unsupported(
                f"{module} imports this module back, and the engine would run them in another order",
                "move one of the imports under `if TYPE_CHECKING:`, or into the function that needs it",
            )


@lowers(nodes.NonlocalDecl)
def lower_nonlocal(frame: Frame, node: nodes.NonlocalDecl) -> None:
    frame.function.nonlocals.update(node.names)


@lowers(nodes.TryStmt, nodes.WithStmt, nodes.ClassDef)
def lower_refused(frame: Frame, node: Statement) -> None:
    raise Unsupported("this statement is not supported here", "write it with plainer statements")


@lowers(nodes.Decorator)
def lower_decorated(frame: Frame, node: nodes.Decorator) -> None:
    with frame.at(node.func):
        raise Unsupported("only a method can have a decorator", "call the wrapping function yourself")


@lowers(nodes.ExpressionStmt)
def lower_expression(frame: Frame, node: nodes.ExpressionStmt) -> None:
    if isinstance(node.expr, nodes.StrExpr | nodes.EllipsisExpr):
        return
    value = frame.value(node.expr)
    if value.effect is Effect.WRITES and isinstance(node.expr, nodes.CallExpr) and value.code.endswith(")"):
        frame.emit(value.code)
    elif value.effect >= Effect.READS:
        frame.store(value, "unused")


@lowers(nodes.AssignmentStmt)
def lower_assignment(frame: Frame, node: nodes.AssignmentStmt) -> None:
    first, source = node.lvalues[0], node.rvalue
    if isinstance(source, nodes.TempNode):  # A bare annotation.
        if isinstance(first, nodes.NameExpr) and first.kind == nodes.LDEF and first.node:
            local_for(frame, first.node).owner = frame.function.node
    elif len(node.lvalues) > 1:
        value = frame.store(frame.value(source))
        for target in node.lvalues:
            assign(frame, target, value)
    elif isinstance(source, nodes.TupleExpr | nodes.ListExpr) and is_pairwise(first, source):
        parts = frame.operands(source.items)
        assign(frame, first, tuple(p if p.effect is Effect.CONSTANT else frame.store(p) for p in parts))
    elif isinstance(first, nodes.TupleExpr | nodes.ListExpr) and (
        is_lazy(frame, source) or is_set(frame, source)
    ):
        assign(frame, first, as_array(frame, source, ignores_order=len(first.items) == 1))
    else:
        assign(frame, first, frame.value(source))


def is_set(frame: Frame, node: Expression) -> bool:
    return kind_of(frame.type_of(node)) is Kind.SET


def is_pairwise(target: Expression, source: nodes.TupleExpr | nodes.ListExpr) -> bool:
    return is_plain_unpacking(target, len(source.items)) and is_plain_unpacking(source, len(source.items))


@lowers(nodes.OperatorAssignmentStmt)
def lower_augmented(frame: Frame, node: nodes.OperatorAssignmentStmt) -> None:
    target, seen = node.lvalue, frame.type_of(node.lvalue)
    write: Callable[[Value], None]
    if isinstance(target, nodes.IndexExpr):
        parts = [frame.settled(part) for part in subscript_parts(frame, target)]
        current, write = read_subscript(frame, parts, seen), partial(write_subscript, frame, parts)
    elif isinstance(target, nodes.MemberExpr) and not named_class(target.expr) and target.kind is None:
        receiver = frame.settled(frame.value(target.expr))
        current = attribute(frame, receiver, target.name, seen)
        write = partial(write_attribute, frame, receiver, target.name)
    else:
        current, write = frame.value(target), partial(assign, frame, target)
    extends = current.kind is Kind.LIST and node.op == "+"
    operand = partial(as_array, frame, node.rvalue) if extends else partial(frame.value, node.rvalue)
    current, change = frame.ordered([lambda: current, operand])
    if in_place := mutation(current, node.op):
        current = frame.repeatable(current)
        frame.emit(call(in_place, Kind.NONE, current, change).code)
        if not isinstance(target, nodes.NameExpr):
            write(current)  # A property's setter runs too.
    else:
        write(arithmetic(frame, current, node.op, change, seen))


def mutation(current: Value, operator: str) -> str | None:
    """The runtime's function for an augmented assignment that changes its object, which others may share."""
    if current.kind is Kind.LIST:
        return {"+": "Py.Lists.extend", "*": "Py.Lists.repeat_in_place"}.get(operator)
    if "frozenset" in str(current.type).partition("[")[0] or current.kind not in (Kind.SET, Kind.DICT):
        return None
    return "Py.Tables.update" if operator == "|" else f"Py.Tables.{SET_OPERATORS[operator]}_update"


@lowers(nodes.DelStmt)
def lower_del(frame: Frame, node: nodes.DelStmt) -> None:
    for target in node.expr.items if isinstance(node.expr, nodes.TupleExpr) else [node.expr]:
        if isinstance(target, nodes.IndexExpr):
            delete_subscript(frame, subscript_parts(frame, target))
        elif isinstance(target, nodes.NameExpr) and target.kind == nodes.LDEF and target.node:
            local = local_for(frame, target.node)
            if not local.is_parameter:
                learn(frame, local, may_be_unbound=True)
                frame.emit(f"{local.name}{'[0]' if local.is_boxed else ''} = Py.UNBOUND")
        else:
            raise Unsupported("only an item or a local can be deleted", "assign None instead")


def branches(
    frame: Frame, arms: Sequence[Branch], otherwise: Sequence[Statement], keyword: str = "if"
) -> None:
    """An if-elif-else chain. A test that needs statements of its own opens a new chain inside `else`."""
    if not arms:
        if otherwise:
            with frame.under("else"):
                frame.statements(otherwise)
        return
    (where, test, body), rest = arms[0], arms[1:]
    tested = literal(False)
    with frame.aside() as lines, frame.at(where):
        tested = test()
    if lines and keyword == "elif":
        with frame.under("else"):
            frame.block += lines
            branches(frame, [(where, lambda: tested, body), *rest], otherwise)
        return
    frame.block += lines
    with frame.at(where), frame.under(f"{keyword} {tested.code}"):
        body()
    branches(frame, rest, otherwise, "elif")


@lowers(nodes.IfStmt)
def lower_if(frame: Frame, node: nodes.IfStmt) -> None:
    if fullname(node.expr[0]) == "typing.TYPE_CHECKING":
        if node.else_body and node.else_body.body:
            raise Unsupported("code under `else` of TYPE_CHECKING is not checked", "move it out of the if")
        return
    arms: list[Branch] = []
    rest: Sequence[Statement] = [node]
    while len(rest) == 1 and isinstance(link := rest[0], nodes.IfStmt):
        if link.body[0].is_unreachable or (
            link.else_body and link.else_body.is_unreachable and link.else_body.body
        ):
            raise Unsupported("mypy skips a branch of this if", "test a variable instead")
        arms.append(
            (
                link.expr[0],
                partial(condition, frame, link.expr[0]),
                partial(frame.statements, link.body[0].body),
            )
        )
        rest = link.else_body.body if link.else_body else []
    branches(frame, arms, rest)


@lowers(nodes.MatchStmt)
def lower_match(frame: Frame, node: nodes.MatchStmt) -> None:
    subject = frame.store(frame.value(node.subject), "subject")

    def arm(index: int) -> Branch:
        found, guard = Match(), node.guards[index]

        def bind_names() -> None:
            for name, value in found.bindings:
                assign(frame, name, value)

        def test() -> Value:
            tested = joined("and", match_pattern(frame, node.patterns[index], subject, found).tests)
            if guard is None:
                return tested
            tested = frame.store(tested, "matches")
            with frame.under(f"if {tested.code}"):
                bind_names()
                frame.emit(f"{tested.code} = {as_bool(condition(frame, guard)).code}")
            return tested

        def body() -> None:
            if guard is None:
                bind_names()
            frame.statements(node.bodies[index].body)

        return node.patterns[index], test, body

    branches(frame, [arm(index) for index in range(len(node.patterns))], [])


@lowers(nodes.WhileStmt, nodes.ForStmt)
def lower_loop(frame: Frame, node: nodes.WhileStmt | nodes.ForStmt) -> None:
    with looping(frame, node if isinstance(node, nodes.ForStmt) else None) as loop:
        loop.flag = frame.fresh("broke") if node.else_body else None
        if isinstance(node, nodes.WhileStmt):
            while_loop(frame, node)
        else:
            for_loop(frame, node)
    if node.else_body:
        with frame.under(f"if not {loop.flag}"):
            frame.statements(node.else_body.body)


def while_loop(frame: Frame, node: nodes.WhileStmt) -> None:
    with frame.aside() as lines:
        tested = condition(frame, node.expr)
    with level(frame, f"while {'true' if lines else tested.code}"):
        if lines:
            frame.block += lines
            with frame.under(f"if {negated(tested).code}"):
                frame.emit("break")
        frame.statements(node.body.body)


def for_loop(frame: Frame, node: nodes.ForStmt) -> None:
    def body(item: Item) -> None:
        assign(frame, node.index, item)
        frame.statements(node.body.body)

    walk(frame, node.expr, Consumer(body, ignores_order=commutes(node.body.body)))


@lowers(nodes.BreakStmt)
def lower_break(frame: Frame, node: nodes.BreakStmt) -> None:
    leave(frame)


@lowers(nodes.ContinueStmt)
def lower_continue(frame: Frame, node: nodes.ContinueStmt) -> None:
    frame.emit("continue")


@lowers(nodes.ReturnStmt)
def lower_return(frame: Frame, node: nodes.ReturnStmt) -> None:
    if fullname(node.expr) == "builtins.NotImplemented":
        if getattr(frame.function.node, "name", "") not in ("__eq__", *COMPARISONS.values()):
            raise Unsupported("only a comparison can return NotImplemented", "raise TypeError")
        frame.emit("return Py.UNBOUND")
        return
    value = coerce(frame.value(node.expr), frame.function.returns) if node.expr else NULL
    if frame.function.gd_returns != "void":
        frame.emit(f"return {value.code}")
        return
    if value.effect >= Effect.READS:
        frame.store(value, "unused")
    frame.emit("return")


def exception_text(frame: Frame, name: str, arguments: Sequence[Expression]) -> str:
    return (
        f"Py.Show.exception({quoted(name)}, {array(frame.operands(arguments)).code})"
        if arguments
        else quoted(name)
    )


@lowers(nodes.RaiseStmt)
def lower_raise(frame: Frame, node: nodes.RaiseStmt) -> None:
    made = node.expr if isinstance(node.expr, nodes.CallExpr) else None
    raised = made.callee if made else node.expr
    info = named_class(raised) if raised else None
    if info is None:
        raise Unsupported("only a new exception can be raised", 'write raise ValueError("why")')
    frame.fail(exception_text(frame, info.name, made.args if made else []))


@lowers(nodes.AssertStmt)
def lower_assert(frame: Frame, node: nodes.AssertStmt) -> None:
    with frame.under(f"if {negated(condition(frame, node.expr)).code}"):
        frame.fail(exception_text(frame, "AssertionError", [node.msg] if node.msg else []))
