"""The state of lowering: the module, the function within it, and the block that lines are added to."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from mypy.nodes import Context, Expression, MypyFile, Node, Statement, SymbolNode, TempNode, TypeInfo
from mypy.types import Instance, Type

from ..code import NULL, Binding, Effect, Line, Value, as_variant
from ..frontend import Program
from ..kinds import ANY, INSTANCES, Kind
from ..names import Names
from ..refusal import COMPILER_FAULT, Refusal, Unsupported
from .locals import Local, Usage

Lowering = TypeVar("Lowering", bound=Callable[..., Any])
LOWERINGS: dict[type[Node], Callable[..., Any]] = {}
SIMPLE = re.compile(r'-?[\w.]+|"[^"]*"')
NEVER_NULL = re.compile(r"\w+|\[[^\]]*\]|\{[^}]*\}|(str|Py\.tuple|Py\.Tables\.new_set)\(.*\)")
"""A typed variable, or a container or a string that is made on the spot."""
ZEROS = {"void": "", "bool": "false", "int": "0", "float": "0.0", "String": '""', "StringName": '&""'}


def lowers(*nodes: type[Node]) -> Callable[[Lowering], Lowering]:
    """Registers the function that lowers these kinds of expression or statement."""

    def register(lowering: Lowering) -> Lowering:
        LOWERINGS.update(dict.fromkeys(nodes, lowering))
        return lowering

    return register


class Unit:
    """One module on its way to becoming one script."""

    def __init__(self, program: Program, tree: MypyFile) -> None:
        self.program = program
        self.tree = tree
        self.outline = program.outlines[tree.fullname]
        self.names = Names(program, tree)
        self.refusals: set[Refusal] = set()
        self.constants: dict[SymbolNode, Value] = {}

    def zero(self, gd_type: str) -> str:
        """What a function of this type returns after it has raised."""
        is_value = gd_type in ("Array", "Dictionary", "Callable") or self.program.is_value_type(gd_type)
        return ZEROS.get(gd_type, f"{gd_type}()" if is_value else "null")


@dataclass
class Loop:
    """A Python loop, which may become several nested ones."""

    node: Node | None
    depth: int = 0
    flag: str | None = None
    """The variable that records a `break`, where leaving the innermost loop is not enough."""


@dataclass
class Function:
    node: Node
    returns: Type = ANY
    gd_returns: str = "void"
    loops: list[Loop] = field(default_factory=list)
    nonlocals: set[str] = field(default_factory=set)


class Frame:
    """Lowers one top-level function, with the closures inside it."""

    def __init__(self, unit: Unit, node: Node, variables: dict[SymbolNode, Local]) -> None:
        self.unit = unit
        self.names = unit.names
        self.root = node
        self.function = Function(node)
        self.first_parameter = "self"
        self.local_defaults: dict[SymbolNode, dict[str, tuple[int, Value]]] = {}
        """For each closure, the position and value of each parameter that has a default."""
        self.locals = variables
        self.usage: dict[SymbolNode, Usage] = {}
        self.bare_members: set[str] = set()
        self.has_learnt = False
        """A variable turned out to need other storage, so this lowering must be done again."""
        self.block: list[Line] = []
        self.line = node.line
        self.temporaries = 0
        self.writes = 0
        """How many expressions with side effects have been lowered."""
        self.given: dict[Expression, Value] = {}

    def type_of(self, node: Expression) -> Type:
        return self.given[node].type if node in self.given else self.unit.program.types.get(node, ANY)

    def builtin_type(self, name: str, *arguments: Type) -> Instance:
        info = self.unit.program.modules["builtins"].names[name].node
        assert isinstance(info, TypeInfo)
        return Instance(info, list(arguments))

    def list_of(self, item: Type | TypeInfo) -> Instance:
        return self.builtin_type("list", Instance(item, []) if isinstance(item, TypeInfo) else item)

    def stand_in(self, value: Value) -> Expression:
        """An expression that lowers to a value which is already at hand."""
        node = TempNode(value.type)
        self.given[node] = value
        return node

    def emit(self, text: str) -> None:
        self.block.append(Line(text, self.line))

    @contextmanager
    def aside(self, block: list[Line] | None = None) -> Iterator[list[Line]]:
        """Collects what is emitted, for the caller to place."""
        outer, self.block = self.block, [] if block is None else block
        try:
            yield self.block
        finally:
            self.block = outer

    @contextmanager
    def under(self, header: str) -> Iterator[None]:
        body: list[Line] = []
        self.block.append(Line(f"{header}:", self.line, body))
        with self.aside(body):
            yield

    @contextmanager
    def at(self, node: Context) -> Iterator[None]:
        """Attributes lines and refusals to this node, and goes on after a refusal."""
        outer, self.line = self.line, node.line if node.line > 0 else self.line
        try:
            yield
        except Unsupported as refused:
            self.unit.refusals.add(Refusal(self.unit.tree.path, refused.line or self.line, str(refused)))
        except Exception as fault:  # An author needs the line to write around, not a traceback.
            if os.environ.get("GODOT_PYTHON_TRACEBACK"):
                raise
            message = f"{COMPILER_FAULT} ({fault!r}); split it into simpler statements"
            self.unit.refusals.add(Refusal(self.unit.tree.path, self.line, message))
        finally:
            self.line = outer

    def statements(self, nodes: Sequence[Statement]) -> None:
        for node in nodes:
            with self.at(node):
                self.dispatch(node)

    def dispatch(self, node: Node) -> Any:
        try:
            if type(node) not in LOWERINGS:
                raise Unsupported("this construct is not supported", "write it with plainer statements")
            return LOWERINGS[type(node)](self, node)
        except Unsupported as refused:
            refused.line = refused.line or (node.line if node.line > 0 else None)
            raise

    def value(self, node: Expression) -> Value:
        if node in self.given:
            return self.given[node]
        result: Value = self.dispatch(node)
        self.writes += result.effect is Effect.WRITES
        if result.kind is Kind.NONE and result.effect is Effect.WRITES:
            self.emit(result.code)  # GDScript forbids using the result of a void call.
            return NULL
        return result

    def shielded(self, receiver: Value, result: Type) -> Value:
        """Keeps GDScript from trusting the type of what an object gives, since the object may be null."""
        if receiver.code == "self" or receiver.kind not in INSTANCES or not self.names.is_fragile(result):
            return receiver
        return as_variant(receiver)

    def member_of(self, receiver: Value, member: str) -> str:
        """Leaves out `self.` where nothing hides the member: GDScript then finds it without a lookup."""
        is_hidden = self.names.is_reserved(member) or any(member == v.name for v in self.locals.values())
        if receiver.code != "self" or is_hidden or member[-1].isdigit():
            return f"{receiver.atom}.{member}"
        self.bare_members.add(member)
        return member

    def fresh(self, hint: str) -> str:
        self.temporaries += 1
        return f"_{hint}{self.temporaries}"

    def needs_default(self, value: Value, slot: Type, kind: Kind) -> bool:
        """A release build skips an assignment of null, and would then trust the empty variable."""
        is_there = value.sure_kind is not Kind.DYNAMIC and NEVER_NULL.fullmatch(value.code)
        return not is_there and value.effect is not Effect.CONSTANT and self.names.is_fragile(slot, kind)

    def store(self, value: Value, hint: str = "t") -> Value:
        """Evaluates a value now, into a new variable."""
        name = self.fresh(hint)
        target = f"var {name}: {self.names.type(value.type, value.sure_kind)}"
        if self.needs_default(value, value.type, value.sure_kind):
            self.emit(target)
            target = name
        self.emit(f"{target} = {value.code}")
        return replace(value, code=name, effect=Effect.STABLE, binding=Binding.ATOM)

    def settled(self, value: Value) -> Value:
        """The value, safe to use several times and after other code has run."""
        return value if value.effect <= Effect.STABLE and SIMPLE.fullmatch(value.code) else self.store(value)

    def repeatable(self, value: Value) -> Value:
        """The value, safe to use several times within one expression that changes nothing."""
        return value if value.effect <= Effect.READS and SIMPLE.fullmatch(value.code) else self.store(value)

    def ordered(self, steps: Sequence[Callable[[], Value]]) -> list[Value]:
        """Lowers operands so that they take effect from left to right, however the caller arranges them."""
        lowered = []
        for step in steps:
            with self.aside() as lines:
                lowered.append((step(), lines))
        results = []
        for index, (value, lines) in enumerate(lowered):
            self.block += lines
            is_overtaken = value.effect >= Effect.READS and any(
                later_lines or value.effect + later.effect > 2 * Effect.READS
                for later, later_lines in lowered[index + 1 :]
            )
            results.append(self.store(value) if is_overtaken else value)
        return results

    def operands(self, nodes: Sequence[Expression]) -> list[Value]:
        return self.ordered([partial(self.value, node) for node in nodes])

    def fail(self, message: str) -> None:
        """Reports an error, given as GDScript, and leaves the function."""
        self.emit(f"Py.fail({message})")
        self.emit(f"return {self.unit.zero(self.function.gd_returns)}".rstrip())
