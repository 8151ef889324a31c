"""Collects a module's declarations, and the code that runs once when it is loaded."""

from mypy.nodes import Expression, FuncDef, SymbolNode
from mypy.types import Type

from ..code import Effect, Line, Value
from ..refusal import Unsupported
from .frame import Frame, Unit
from .functions import lower_function
from .protocols import coerce
from .variables import declared_type


class Script:
    def __init__(self, unit: Unit, setup: Frame) -> None:
        self.unit = unit
        self.names = unit.names
        self.setup = setup
        """The frame of `_static_init`, which runs the module's top level."""
        self.variables: list[Line] = []
        self.members: list[Line] = []
        self.held = 0

    def evaluate(self, node: Expression, slot: Type) -> Value:
        """Lowers an expression of a class body or a signature, to run in the module's `_static_init`."""
        return coerce(self.setup.value(node), slot)

    def hold(self, node: Expression, slot: Type) -> Value:
        """Evaluates a default or a class attribute once, as Python does, and returns a way to read it."""
        value = self.evaluate(node, slot)
        if value.effect is Effect.CONSTANT:
            return value
        self.held += 1
        name = f"__held{self.held}{self.names.generation(self.names.module)}"
        self.variables.append(Line(f"static var {name}: Variant", node.line))
        self.setup.emit(f"{name} = {value.code}")
        return Value(self.names.top_level(self.names.module, name), value.kind, Effect.READS, value.type)

    def function(self, node: FuncDef, name: str) -> list[Line]:
        """A function, after one for each default that a caller can skip over with a keyword."""
        defaults: dict[int, str] = {}
        lines: list[Line] = []
        for index, argument in enumerate(node.arguments):
            if argument.initializer:
                defaults[index] = self.hold(argument.initializer, declared_type(argument.variable)).code
                if index < len(node.arguments) - 1:
                    holder = f"{name}__{argument.variable.name}"
                    if holder in (self.names.inside or self.unit.tree).names:
                        raise Unsupported(f"the compiler needs the name {holder}", "choose another name")
                    lines.append(giver(holder, defaults[index], node))
        return [*lines, *lower_function(self.unit, node, name, defaults)]


def giver(name: str, code: str, node: SymbolNode | Expression) -> Line:
    return Line(f"static func {name}() -> Variant: return {code}", node.line)


def paragraphs(groups: list[list[Line]]) -> list[Line]:
    """The groups, with an empty line before each."""
    return [line for group in groups if group for line in (Line("", group[0].source), *group)]
