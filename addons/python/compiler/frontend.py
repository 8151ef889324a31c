"""Runs mypy, which resolves every name and gives every expression a type."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from mypy import build, errorcodes
from mypy.checker import TypeChecker
from mypy.errors import CompileError
from mypy.modulefinder import BuildSource
from mypy.nodes import Expression, MypyFile, TypeInfo
from mypy.options import Options
from mypy.plugin import AttributeContext, FunctionContext, MethodContext, Plugin
from mypy.plugins.default import DefaultPlugin
from mypy.types import NoneType, Type, get_proper_type

from .outline import Outline
from .refusal import Refusal

MESSAGE = re.compile(r"(?P<file>.+?):(?:(?P<line>\d+):)? error: (?P<text>.*?)(?:  \[(?P<code>[a-z-]+)\])?")
# Using the None that a function returns is harmless, and subset.py explains imports better.
IGNORED = {errorcodes.FUNC_RETURNS_VALUE, errorcodes.IMPORT_UNTYPED, errorcodes.OVERLOAD_OVERLAP}
ENGINE_FIELD = re.compile(r'Property "(\w+)" defined in "(\w+)" is read-only')
SURELY_NONE = re.compile(r'^"None" has no|operand type.*"None"|has incompatible type "None"')


@dataclass
class Program:
    modules: dict[str, MypyFile]
    types: dict[Expression, Type]
    outlines: dict[str, Outline]
    checked: set[str]
    """The modules that mypy read afresh. Only these have bodies and expression types."""
    refusals: list[Refusal]
    maybe_unbound: set[tuple[str, int]]
    """Files and lines that read a local which some path leaves unassigned."""
    stubs: Path
    """The engine's. mypy's cache keeps their old path when a project is moved."""

    def engine_class(self, name: str) -> TypeInfo:
        info = self.modules["godot"].names[name].node
        assert isinstance(info, TypeInfo)
        return info

    def is_value_type(self, name: str) -> bool:
        info = getattr(self.modules["godot"].names.get(name), "node", None)
        return isinstance(info, TypeInfo) and info.is_final and not info.has_base("godot.Object")


class EnginePlugin(Plugin):
    """Keeps mypy from believing that an attribute or a global is still None: other code may have set it."""

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.default = DefaultPlugin(options)

    def get_additional_deps(self, file: MypyFile) -> list[tuple[int, str, int]]:
        # The engine's names are reserved even in modules that never import it.
        return [] if file.is_stub else [(10, "godot", -1)]

    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], Type] | None:
        return self.default.get_function_hook(fullname) or forget_none

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return self.default.get_method_hook(fullname) or (None if fullname.endswith("__") else forget_none)

    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], Type] | None:
        return self.default.get_attribute_hook(fullname) or forget_none


def forget_none(use: FunctionContext | MethodContext | AttributeContext) -> Type:
    assert isinstance(use.api, TypeChecker)
    for frame in use.api.binder.frames:
        for key, known in list(frame.types.items()):
            is_local = key[0] == "Var" and "." not in getattr(key[1], "fullname", "")
            if not is_local and isinstance(get_proper_type(known.type), NoneType):
                del frame.types[key]
    return use.default_attr_type if isinstance(use, AttributeContext) else use.default_return_type


def analyse(
    files: dict[str, Path], changed: dict[str, str], outlines: dict[str, Outline], stubs: Path, cache: Path
) -> Program:
    """Checks the modules in `files`. Those in `changed` come with their text, so mypy's cache is not used."""
    options = Options()
    options.python_version = (3, 11)
    options.export_types = options.preserve_asts = True
    options.check_untyped_defs = options.check_unreachable = True
    options.no_site_packages = options.show_absolute_path = True
    options.python_executable = None
    options.mypy_path = [str(stubs.parent.parent)]
    options.cache_dir = str(cache)
    options.enabled_error_codes = {errorcodes.POSSIBLY_UNDEFINED}
    options.disabled_error_codes = set(IGNORED)
    sources = [BuildSource(str(path), module, changed.get(module)) for module, path in files.items()]
    sources += [BuildSource(str(folder), package) for package, folder in packages(files).items()]
    program = Program({}, {}, outlines, set(), [], set(), stubs)
    try:
        result = build.build(sources, options, extra_plugins=[EnginePlugin(options)], stdout=io.StringIO())
        program.modules, program.types, messages = result.files, result.types, result.errors
        program.checked = result.manager.rechecked_modules & files.keys()
    except CompileError as error:
        messages = error.messages
        if not any(map(MESSAGE.fullmatch, messages)):
            program.refusals.append(Refusal(str(next(iter(files.values()))), 1, " ".join(messages)))
    for found in filter(None, map(MESSAGE.fullmatch, messages)):
        file, line = found["file"], int(found["line"] or 1)
        if found["code"] == errorcodes.POSSIBLY_UNDEFINED.code:
            program.maybe_unbound.add((file, line))
        elif '"assert_never"' not in found["text"]:  # Checking unreachable code makes mypy doubt these.
            program.refusals.append(Refusal(file, line, with_advice(found["text"], program)))
    return program


def packages(files: dict[str, Path]) -> dict[str, Path]:
    """The folders that are packages without an __init__.py."""
    found = {}
    for module, path in files.items():
        folder = path.parent if path.stem == "__init__" else path
        while "." in module:
            module, folder = module.rpartition(".")[0], folder.parent
            found[module] = folder
    return {package: folder for package, folder in found.items() if package not in files}


def with_advice(message: str, program: Program) -> str:
    field = ENGINE_FIELD.fullmatch(message)
    if field and program.is_value_type(field[2]):
        return (
            f"setting .{field[1]} would change only a copy of this {field[2]}; "
            f"assign a whole new {field[2]}(...) instead"
        )
    if SURELY_NONE.search(message):
        return f"{message}; if a variable only starts as None, annotate it, as in `best: int | None = None`"
    return f"{message}; make the code and its annotations agree"
