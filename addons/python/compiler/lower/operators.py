"""Lowers arithmetic, and the operators that choose between values."""

from dataclasses import replace

from mypy.nodes import (
    AssignmentExpr,
    ConditionalExpr,
    OpExpr,
    UnaryExpr,
)
from mypy.types import Type

from ..code import (
    Binding,
    Effect,
    Line,
    Value,
    call,
    derive,
    frozen,
    infix,
    joined,
    literal,
    negated,
    read,
    ternary,
    writing,
)
from ..kinds import ANY, INSTANCES, NUMBERS, SEQUENCES, Kind, class_of, kind_of
from ..refusal import Unsupported
from .frame import Frame, lowers
from .protocols import (
    alive,
    as_float,
    as_number,
    coerce,
    compare,
    condition,
    defines,
    dynamic,
    truth,
)
from .variables import learn, local_for, write_variable

DUNDERS = {"+": "__add__", "-": "__sub__", "*": "__mul__", "/": "__truediv__"}
BINDINGS = {"+": Binding.SUM, "-": Binding.SUM, "*": Binding.PRODUCT, "/": Binding.PRODUCT}
SET_OPERATORS = {"|": "union", "&": "intersection", "-": "difference", "^": "symmetric_difference"}
NUMBER_FUNCTIONS = {
    "//": "floor_divide",
    "%": "modulo",
    "**": "power",
    "<<": "shift_left",
    ">>": "shift_right",
}


@lowers(OpExpr)
def lower_operator(frame: Frame, node: OpExpr) -> Value:
    if node.op in ("and", "or"):
        return short_circuit(frame, node)
    left, right = frame.operands([node.left, node.right])
    return arithmetic(frame, left, node.op, right, frame.type_of(node))


def arithmetic(frame: Frame, left: Value, operator: str, right: Value, seen: Type) -> Value:
    if operator in DUNDERS and defines(left, DUNDERS[operator]):
        return writing(read(f"{alive(left).atom}.{DUNDERS[operator]}({right.code})", Kind.DYNAMIC)).typed(
            seen
        )
    if left.kind is right.kind is Kind.BOOL and operator in "&|^":
        return derive(f"bool(int({left.code}) {operator} int({right.code}))", Kind.BOOL, left, right)
    left, right = as_number(left), as_number(right)
    if kind_of(seen) is Kind.SET:  # A dict's view acts as a set.
        left, right = (side if side.kind is Kind.SET else set_of(side) for side in (left, right))
    kinds = {left.kind, right.kind}
    if Kind.VALUE in kinds and operator in BINDINGS:
        if getattr(class_of(seen), "name", "") != getattr(class_of(left.type), "name", ""):
            right = as_float(right) if right.kind is Kind.NUMBER else right  # Vector2i * float is a Vector2.
        if operator == "/" and getattr(class_of(seen), "name", "").endswith("i"):
            right = call("Py.Numbers.whole_divisor", right.kind, right)
        return infix(left, operator, right, Kind.VALUE, BINDINGS[operator]).typed(seen)
    if operator == "+" and not kinds & set(NUMBERS):
        return concatenation(left, right, seen)
    if kinds <= {*NUMBERS, Kind.DYNAMIC} and not (operator == "*" and kinds == {Kind.INT, Kind.DYNAMIC}):
        result = numeric(frame, left, operator, right)
        return replace(result, type=frame.builtin_type("int" if result.kind is Kind.INT else "float"))
    if operator == "*":
        return call("Py.multiply", Kind.DYNAMIC, left, right).typed(seen)
    if kinds == {Kind.SET} and operator in SET_OPERATORS:
        return call(f"Py.Tables.{SET_OPERATORS[operator]}", Kind.SET, left, right).typed(seen)
    if kinds == {Kind.DICT} and operator == "|":
        return call("Py.Tables.merged", Kind.DICT, left, right).typed(seen)
    if left.kind is Kind.STR and operator == "%":
        raise Unsupported("% formatting is not supported", "use an f-string")
    raise Unsupported(f"{operator} is not supported between these types", "call a method instead")


def set_of(source: Value) -> Value:
    return call("Py.Tables.set_of", Kind.SET, call("Py.Lists.of", Kind.LIST, source))


def concatenation(left: Value, right: Value, seen: Type) -> Value:
    if left.kind is not right.kind or left.kind not in (*SEQUENCES, Kind.STR):
        return dynamic("Py.add", Kind.DYNAMIC, left, right).typed(seen)
    both = replace(infix(left, "+", right, left.kind, Binding.SUM), type=seen)
    if left.kind is Kind.LIST:
        return replace(both, effect=max(both.effect, Effect.READS))
    return frozen(both) if left.kind is Kind.TUPLE else both


def numeric(frame: Frame, left: Value, operator: str, right: Value) -> Value:
    kinds = {left.kind, right.kind}
    kind = Kind.FLOAT if Kind.FLOAT in kinds else Kind.INT if kinds == {Kind.INT} else Kind.NUMBER
    count = right.whole_number
    if (
        kind is Kind.FLOAT
        and left.effect is right.effect is Effect.CONSTANT
        and {"0", "0.0"} & {left.code, right.code}
    ):
        left = frame.store(left)  # Folded, a negative zero would share its constant with 0.0.
    if operator in "+-*":
        return infix(left, operator, right, kind, BINDINGS[operator])
    if operator == "/":
        if kind is not Kind.FLOAT:
            left, right = (left, as_float(right)) if count else (as_float(left), right)
        return infix(left, "/", divisor(frame, right), Kind.FLOAT, Binding.PRODUCT)
    if operator in "&|^":
        whole = frame.builtin_type("int")
        return infix(coerce(left, whole), operator, coerce(right, whole), Kind.INT, Binding.BITS)
    if kind is Kind.INT and operator == "%":
        right = modulus(frame, right)
        return derive(f"posmod({left.code}, {right.code})", kind, left, right)
    if kind is Kind.INT and operator == "//" and count is not None and count > 0:
        left = frame.repeatable(left)
        return derive(
            f"({left.code} - posmod({left.code}, {count})) / {count}", kind, left, binding=Binding.PRODUCT
        )
    # Only with both sides typed and one not constant does GDScript shift a negative number.
    if kind is Kind.INT and operator in "<<>>" and count in range(63) and left.effect is Effect.STABLE:
        return infix(derive(f"int({left.code})", kind, left), operator, right, kind, Binding.BITS)
    if operator == "**" and kind is Kind.INT and (count is None or count < 0):
        kind = Kind.NUMBER
    return call(f"Py.Numbers.{NUMBER_FUNCTIONS[operator]}", kind, left, right)


def divisor(frame: Frame, value: Value) -> Value:
    """Raises where the value is zero: GDScript gives infinity for floats and kills the process for ints."""
    if value.effect is Effect.CONSTANT and value.code.strip("-0.").replace(".", "").isdigit():
        return value
    value = frame.repeatable(value)
    return ternary(value, value, read("Py.Numbers.zero_divisor()", Kind.INT), value.kind)


def modulus(frame: Frame, value: Value) -> Value:
    """Like `divisor`, where -1 could kill the process too."""
    if (value.whole_number or 0) > 0 or (value.binding is Binding.ATOM and value.code.endswith(".size()")):
        return divisor(frame, value)
    value = frame.repeatable(value)
    is_positive = compare(value, ">", literal(0))
    return ternary(is_positive, value, call("Py.Numbers.checked_modulus", Kind.INT, value), Kind.INT)


@lowers(UnaryExpr)
def lower_unary(frame: Frame, node: UnaryExpr) -> Value:
    if node.op == "not":
        return condition(frame, node)
    value = as_number(frame.value(node.expr))
    if defines(value, "__neg__"):
        return writing(read(f"{alive(value).atom}.__neg__()", Kind.DYNAMIC)).typed(frame.type_of(node))
    if node.op == "+":
        return value
    if value.kind is Kind.FLOAT and value.effect is Effect.CONSTANT and not value.code.strip("0."):
        return literal(-0.0)
    return replace(value, code=f"{node.op}{value.atom}", binding=Binding.SIGN)


def either(seen: Type, *branches: Value) -> Value:
    """The kind of a value that is one of several. mypy leaves out a branch that it thinks is never taken."""
    kinds = {branch.kind for branch in branches}
    kind = kind_of(seen)
    if len(kinds) == 1 and Kind.DYNAMIC not in kinds:
        kind = kinds.pop()
    elif kinds <= set(NUMBERS):
        kind = Kind.NUMBER
    elif not kinds <= {kind, Kind.DYNAMIC, *([Kind.NONE] if kind in INSTANCES else [])}:
        return Value("", Kind.DYNAMIC, Effect.STABLE, seen if kind is Kind.DYNAMIC else ANY)
    is_unsure = any(branch.sure_kind is Kind.DYNAMIC for branch in branches)
    return Value("", kind, Effect.STABLE, seen, is_narrowed=is_unsure and kind is not Kind.DYNAMIC)


def short_circuit(frame: Frame, node: OpExpr) -> Value:
    left = frame.value(node.left)
    with frame.aside() as lines:
        right = frame.value(node.right)
    if not lines and left.sure_kind is right.sure_kind is Kind.BOOL:
        return joined(node.op, [left, right])
    result = replace(either(frame.type_of(node), left, right), code=frame.fresh("t"))
    frame.emit(f"var {result.code}: {'bool' if result.sure_kind is Kind.BOOL else 'Variant'} = {left.code}")
    tested = truth(replace(left, code=result.code, binding=Binding.ATOM))
    with frame.under(f"if {(tested if node.op == 'and' else negated(tested)).code}"):
        frame.block += lines
        frame.emit(f"{result.code} = {right.code}")
    return result


@lowers(ConditionalExpr)
def lower_conditional(frame: Frame, node: ConditionalExpr) -> Value:
    tested = condition(frame, node.cond)
    branches: list[tuple[Value, list[Line]]] = []
    for branch in (node.if_expr, node.else_expr):
        with frame.aside() as lines:
            branches.append((frame.value(branch), lines))
    (yes, yes_lines), (no, no_lines) = branches
    result = either(frame.type_of(node), yes, no)
    if not yes_lines and not no_lines and tested.effect is not Effect.CONSTANT:
        chosen = ternary(tested, yes, no, result.kind)
        return replace(chosen, type=result.type, is_narrowed=result.is_narrowed)
    name = frame.fresh("t")
    frame.emit(f"var {name}: Variant")
    for header, (value, lines) in zip((f"if {tested.code}", "else"), branches, strict=True):
        with frame.under(header):
            frame.block += lines
            frame.emit(f"{name} = {value.code}")
    return replace(result, code=name)


@lowers(AssignmentExpr)
def lower_walrus(frame: Frame, node: AssignmentExpr) -> Value:
    value = frame.store(frame.value(node.value))
    write_variable(frame, node.target, value)
    if node.target.node in frame.locals and node.target.node:
        learn(frame, local_for(frame, node.target.node), is_assigned_inline=True)
    return value
