"""Gives Python's function-wide variables a home in GDScript, whose variables end with their block."""

import re
from dataclasses import dataclass

from mypy.nodes import Node
from mypy.types import Type

from ..code import Line
from ..kinds import Kind

WORDS = re.compile(r'"(?:[^"\\]|\\.)*"|\.\w+|(\w+)')


@dataclass
class Local:
    """One variable. What is learnt about it while lowering is kept for the function's next lowering."""

    name: str
    type: Type
    kind: Kind
    owner: Node | None = None
    is_parameter: bool = False
    is_boxed: bool = False
    """Held in an Array of one, because a GDScript lambda copies what it captures."""
    may_be_unbound: bool = False
    needs_default: bool = False
    """Declared before it is assigned: see `Frame.needs_default`."""
    is_assigned_inline: bool = False
    """The target of a `:=`, so it can change in the middle of an expression."""


@dataclass
class Usage:
    """What one lowering has seen of a variable so far."""

    assignments: int = 0
    is_captured: bool = False
    only_in_loop: Node | None = None
    """The loop that holds all its assignments so far, and that may never run."""


def mentions(line: Line) -> set[str]:
    found = set(WORDS.findall(line.text))
    for inner in line.body or []:
        found |= mentions(inner)
    return found


def declare(body: list[Line], local: Local, gd_type: str, source: int) -> None:
    """Declares a variable at its first assignments where that is enough, or else at the top."""
    name = local.name
    sites = declaration_sites(body, name, None)
    if sites is None:
        body.insert(0, Line(f"var {name}: {gd_type}", source))
    for line, parent in sites or []:
        value = line.text.removeprefix(f"{name} = ")
        if parent and parent.body and is_loop_variable(parent, line, value):
            # Checking each item's script would cost more than knowing it saves.
            typed = name if local.kind is Kind.OBJECT else f"{name}: {gd_type}"
            parent.text = f"for {typed} in {parent.text.partition(' in ')[2]}"
            del parent.body[0]
        elif local.needs_default:
            block = parent.body if parent and parent.body else body
            position = next(index for index, other in enumerate(block) if other is line)
            block.insert(position, Line(f"var {name}: {gd_type}", line.source))
        else:
            line.text = f"var {name}: {gd_type} = {value}"


def declaration_sites(
    block: list[Line], name: str, parent: Line | None
) -> list[tuple[Line, Line | None]] | None:
    """The assignments that every use follows, or None if a value can reach a use from outside its block."""
    sites: list[tuple[Line, Line | None]] = []
    for line in block:
        if name not in mentions(line):
            continue
        in_text = WORDS.findall(line.text).count(name)
        if in_text:
            is_plain_assignment = in_text == 1 and line.text.startswith(f"{name} = ")
            return [*sites, (line, parent)] if is_plain_assignment else None
        inner = declaration_sites(line.body or [], name, line)
        if inner is None:
            return None
        sites += inner
    return sites


def is_loop_variable(loop: Line, line: Line, value: str) -> bool:
    first, *rest = loop.body or []
    is_copy = loop.text.startswith((f"for {value} in ", f"for {value}: ")) and first is line
    return is_copy and not any(value in mentions(other) for other in rest)
