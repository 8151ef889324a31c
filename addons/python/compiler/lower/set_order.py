"""Decides whether walking a set in the engine's order could show a difference from CPython."""

from mypy.nodes import (
    AssignmentExpr,
    CallExpr,
    ContinueStmt,
    Expression,
    ExpressionStmt,
    IfStmt,
    MemberExpr,
    NameExpr,
    OperatorAssignmentStmt,
    PassStmt,
    Statement,
    SymbolNode,
)
from mypy.server.subexpr import get_subexpressions
from mypy.types import Type

from ..kinds import Kind, class_of, is_ours, kind_of, present, single_kind
from ..syntax import called
from .variables import declared_type

QUIET_CALLS = ("builtins.abs", "builtins.len", "builtins.min", "builtins.max", "builtins.isinstance")


def has_fixed_order(member: Type) -> bool:
    """Strings and objects hash differently in each CPython run, so for them any order is CPython's."""
    for item in present(member):
        kind, info = single_kind(item), class_of(item)
        is_record = info is not None and is_ours(info) and "dataclass" in info.metadata
        if is_record or kind not in (Kind.STR, Kind.ENUM, Kind.OBJECT, Kind.ENGINE):
            return True
    return False


def commutes(body: list[Statement]) -> bool:
    """Whether a loop's body only adds to ints and sets that it does not otherwise look at."""
    totals: list[SymbolNode | None] = []
    inputs: list[Expression] = []
    pending = list(body)
    while pending:
        match pending.pop():
            case OperatorAssignmentStmt(op="+" | "-", lvalue=NameExpr(node=total), rvalue=amount) if holds(
                total, Kind.INT
            ):
                totals.append(total)
                inputs.append(amount)
            case ExpressionStmt(
                expr=CallExpr(callee=MemberExpr(expr=NameExpr(node=total), name="add"), args=members)
            ) if holds(total, Kind.SET):
                totals.append(total)
                inputs += members
            case IfStmt(expr=tests, body=[block], else_body=otherwise):
                inputs += tests
                pending += block.body + (otherwise.body if otherwise else [])
            case PassStmt() | ContinueStmt():
                pass
            case _:
                return False
    return all(is_quiet(part, totals) for expression in inputs for part in get_subexpressions(expression))


def holds(variable: SymbolNode | None, kind: Kind) -> bool:
    return kind_of(declared_type(variable)) is kind


def is_quiet(part: Expression, totals: list[SymbolNode | None]) -> bool:
    if isinstance(part, CallExpr):
        return called(part) in QUIET_CALLS
    return not isinstance(part, AssignmentExpr) and not (isinstance(part, NameExpr) and part.node in totals)
