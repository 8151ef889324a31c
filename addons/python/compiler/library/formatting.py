"""`print`, `str.format` and f-strings, which mypy hands over as calls to `format` and `join`."""

from functools import partial
from string import Formatter

from mypy.nodes import ARG_STAR, CallExpr, Expression, ListExpr, MemberExpr, StarExpr, StrExpr

from ..code import NULL, Effect, Value, array, call, listed, literal, writing
from ..kinds import Kind
from ..lower.arguments import spread
from ..lower.displays import items_of
from ..lower.frame import Frame
from ..lower.protocols import SCALARS, concatenated, dynamic, text_of, underlying
from ..refusal import Unsupported


def print_(frame: Frame, node: CallExpr) -> Value:
    options = {name: value for name, value in zip(node.arg_names, node.args, strict=True) if name}
    if options.keys() - {"sep", "end", "flush"}:
        raise Unsupported("print writes only to standard output", "use godot.printerr for standard error")
    shown = [
        StarExpr(value) if kind == ARG_STAR else value
        for value, kind, name in zip(node.args, node.arg_kinds, node.arg_names, strict=True)
        if name is None
    ]
    if options or ARG_STAR in node.arg_kinds:
        steps = [partial(frame.value, options.get(name) or frame.stand_in(NULL)) for name in ("sep", "end")]
        return writing(
            call("Py.Show.write", Kind.NONE, *frame.ordered([partial(items_of, frame, shown), *steps]))
        )
    # Python evaluates every argument before it turns any into text.
    values = frame.operands(shown)
    if len(values) > 1 and any(value.kind not in SCALARS for value in values):
        values = [frame.store(value) if value.effect is Effect.WRITES else value for value in values]
    texts = frame.ordered([partial(text_of, value) for value in values])
    return writing(
        Value(f"{'print' if len(texts) < 2 else 'prints'}({listed(texts)})", Kind.NONE, NULL.effect)
    )


def is_format_call(node: Expression) -> bool:
    match node:
        case CallExpr(callee=MemberExpr(expr=StrExpr(), name="format")):
            return True
        case CallExpr(callee=MemberExpr(expr=StrExpr(value=""), name="join"), args=[ListExpr(items=items)]):
            return all(isinstance(item, StrExpr) or is_format_call(item) for item in items)
    return False


def formatted(frame: Frame, node: CallExpr) -> Value:
    return concatenated(pieces(frame, node)).typed(frame.builtin_type("str"))


def filled(frame: Frame, node: CallExpr, template: Value) -> Value:
    """`format` on text that is known only at run time, such as a translation."""
    template = frame.settled(template)
    arguments = spread(frame, node)
    names = array([literal(name or str(index)) for index, (name, _) in enumerate(arguments)])
    values = array(frame.operands([argument for _, argument in arguments]))
    return writing(call("Py.Format.fill", Kind.STR, template, names, values)).typed(frame.builtin_type("str"))


def pieces(frame: Frame, node: Expression) -> list[Value]:
    if isinstance(node, StrExpr):
        return [literal(node.value)]
    assert isinstance(node, CallExpr) and isinstance(node.callee, MemberExpr)
    if isinstance(node.callee.expr, StrExpr) and node.callee.name == "format":
        arguments = spread(frame, node)
        values = frame.operands([argument for _, argument in arguments])
        fields = {name or str(index): values[index] for index, (name, _) in enumerate(arguments)}
        if node.callee.expr.value not in ("{:{}}", "{!r:{}}", "{!s:{}}"):
            fields = {name: frame.settled(value) for name, value in fields.items()}
        return substituted(frame, node.callee.expr.value, fields, [])

    def piece(item: Expression) -> Value:
        parts = pieces(frame, item)
        return parts[0] if len(parts) == 1 else concatenated(parts)

    assert isinstance(node.args[0], ListExpr)
    return frame.ordered([partial(piece, item) for item in node.args[0].items])


def substituted(frame: Frame, template: str, fields: dict[str, Value], taken: list[str]) -> list[Value]:
    parts = []
    try:
        parsed = list(Formatter().parse(template))
    except ValueError as error:
        raise Unsupported(f"this format string is malformed ({error})", "use an f-string") from error
    for text, name, spec, conversion in parsed:
        parts += [literal(text)] if text else []
        if name is None:
            continue
        if not name:
            taken.append(name := str(len(taken)))
        if name not in fields or conversion == "a":
            raise Unsupported(f"the field {{{name}}} of this format is not supported", "use a plain f-string")
        value = fields[name]
        if conversion:
            value = dynamic("Py.Show.repr" if conversion == "r" else "Py.Show.text", Kind.STR, value)
        layout = concatenated(
            [text_of(underlying(part)) for part in substituted(frame, spec or "", fields, taken)]
        )
        parts.append(
            text_of(value) if layout.code == '""' else dynamic("Py.Format.apply", Kind.STR, value, layout)
        )
    return parts
