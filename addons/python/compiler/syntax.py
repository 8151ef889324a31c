"""Small questions about mypy's tree."""

from mypy.nodes import CallExpr, ExpressionStmt, MypyFile, Node, RefExpr, StrExpr


def fullname(node: Node | None) -> str:
    """What a name or an attribute of a module refers to, such as `builtins.None`; otherwise empty."""
    return node.fullname if isinstance(node, RefExpr) else ""


def called(node: Node | None) -> str:
    """The full name of what an expression calls, if it is a call."""
    return fullname(node.callee) if isinstance(node, CallExpr) else ""


def is_module(node: Node) -> bool:
    return isinstance(node, RefExpr) and isinstance(node.node, MypyFile)


def docstring_in(statement: Node | None) -> str:
    if isinstance(statement, ExpressionStmt) and isinstance(statement.expr, StrExpr):
        return statement.expr.value
    return ""
