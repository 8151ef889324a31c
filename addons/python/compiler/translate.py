"""The passes that need types: mypy, then lowering."""

import sys
from typing import TYPE_CHECKING

from mypy.nodes import TypeInfo

from .frontend import Program, analyse
from .lower.module import lower_module
from .outline import Outline
from .refusal import Refusal

if TYPE_CHECKING:
    from .build import Job


def translate(
    job: "Job", texts: dict[str, str], outlines: dict[str, Outline], refusals: list[Refusal]
) -> tuple[dict[str, str], list[Refusal]]:
    """Compiles the given modules and those that their changes affect. Adds to the refusals found so far."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 10_000))
    program = analyse(job.files, texts, outlines, job.stubs, job.cache)
    explained = {(refusal.file, refusal.line) for refusal in refusals}
    refusals = refusals + [r for r in program.refusals if (r.file, r.line) not in explained]
    explained |= {(refusal.file, refusal.line) for refusal in refusals}
    scripts = {}
    for module in sorted(program.checked):
        file = str(job.files[module])
        scripts[module], found = lower_module(program, program.modules[module], job.shown(file))
        has_errors = any(known == file for known, _ in explained)
        refusals += [
            refusal
            for refusal in found
            if (refusal.file, refusal.line) not in explained and not (has_errors and refusal.may_be_an_echo)
        ]
    return scripts, refusals + repeated_resource_names(job, program)


def repeated_resource_names(job: "Job", program: Program) -> list[Refusal]:
    """The inspector lists resource classes by bare name."""
    refusals: list[Refusal] = []
    seen: dict[str, str] = {}
    for module, outline in sorted(program.outlines.items()):
        symbol = (
            program.modules[module].names.get(outline.exposed or "") if module in program.modules else None
        )
        info = symbol.node if symbol else None
        if not (isinstance(info, TypeInfo) and info.has_base("godot.Resource")):
            continue
        if (first := seen.setdefault(info.name, module)) != module:
            message = f"{first} also exposes a resource named {info.name}; rename one of them"
            refusals.append(Refusal(str(job.files[module]), max(info.line, 1), message))
    return refusals
