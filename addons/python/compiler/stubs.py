"""Writes the `godot` module's stubs from the engine's own API dump."""

import json
import keyword
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

Entry = dict[str, Any]

STUBS = Path("typings/godot/__init__.pyi")
DEFAULTS = "defaults.json"
"""Beside the stubs, since mypy's cache forgets what a default is."""
PRELUDE = Path(__file__).with_name("stubs_prelude.pyi.txt")

PLAIN_TYPES = {
    "Nil": "None",
    "bool": "bool",
    "int": "int",
    "float": "float",
    "String": "str",
    "Variant": "Any",
    "Array": "list[Any]",
    "Dictionary": "dict[Any, Any]",
    "Callable": "Callable[..., object]",
    "Signal": "Signal[*tuple[Any, ...]]",
}
PACKED_ITEMS = {
    "PackedInt32Array": "int",
    "PackedInt64Array": "int",
    "PackedFloat32Array": "float",
    "PackedFloat64Array": "float",
    "PackedStringArray": "str",
    "PackedVector2Array": "Vector2",
    "PackedVector3Array": "Vector3",
    "PackedVector4Array": "Vector4",
    "PackedColorArray": "Color",
}
OPERATORS = {
    "+": "add", "-": "sub", "*": "mul", "/": "truediv", "unary-": "neg", "unary+": "pos",
    "<": "lt", "<=": "le", ">": "gt", ">=": "ge",
}  # fmt: skip
# Python's own built-ins keep these names; the prelude declares the last.
HIDDEN_FUNCTIONS = {"abs", "hash", "max", "min", "pow", "print", "round", "str", "weakref"}
RETURN_TYPES = {"duplicate": "Self", "get_node_or_null": "Node | None"}


def write_stubs(engine: Path, project: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [str(engine), "--headless", "--dump-extension-api"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        api = json.loads(Path(folder, "extension_api.json").read_text(encoding="utf-8"))
    target = project / STUBS
    target.parent.mkdir(parents=True, exist_ok=True)
    (target.parent.parent / ".gdignore").touch()
    target.with_name(DEFAULTS).write_text(json.dumps(dict(default_arguments(api))), encoding="utf-8")
    unfinished = target.with_suffix(".part")
    unfinished.write_text("\n".join(StubWriter(api).lines()) + "\n", encoding="utf-8")
    unfinished.replace(target)


def default_arguments(api: Entry) -> Iterator[tuple[str, str]]:
    for entry in [*api["builtin_classes"], *api["classes"]]:
        for method in entry.get("methods", []):
            for argument in method.get("arguments", []):
                # The dump spells empty typed arrays and identity transforms in ways that GDScript does not.
                code = re.sub(r"^Array\[.*", "[]", argument.get("default_value", ""))
                if code := re.sub(r"^(Transform\dD)\(.*", r"\1()", code):
                    yield f"{entry['name']}.{method['name']}.{python_name(argument['name'])}", code


@cache
def engine_defaults(stubs: Path) -> dict[str, str]:
    """GDScript for each default, by `Class.method.parameter`."""
    file = stubs.with_name(DEFAULTS)
    return dict(json.loads(file.read_text(encoding="utf-8"))) if file.exists() else {}


def python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def indented(lines: Iterator[str]) -> list[str]:
    return [f"    {line}" for line in lines] or ["    ..."]


class StubWriter:
    def __init__(self, api: Entry) -> None:
        self.api = api
        self.classes = {entry["name"] for entry in api["classes"]}
        self.singletons = {entry["name"] for entry in api["singletons"]}

    def lines(self) -> Iterator[str]:
        yield PRELUDE.read_text(encoding="utf-8")
        # The compiler reads these aliases to learn which results need converting.
        # mypy would forget an alias of a bare class, hence the union.
        yield "_StringName: TypeAlias = str | str\n_StringNames: TypeAlias = list[str]"
        yield "_void: TypeAlias = object | object"  # What a callback returns is ignored, so it may be async.
        for packed, item in PACKED_ITEMS.items():
            yield f"_{packed}: TypeAlias = list[{item}]"
        for enum in self.api["global_enums"]:
            yield from self.enum(enum, owner="")
        for function in self.api["utility_functions"]:
            if function["name"] not in HIDDEN_FUNCTIONS:
                yield from self.function(function, receiver=None)
        for entry in self.api["builtin_classes"]:
            if entry["name"] not in PLAIN_TYPES and entry["name"] != "StringName":
                yield f"@final\nclass {entry['name']}:"
                yield from indented(self.value_type(entry))
        for entry in self.api["classes"]:
            if entry["name"] in self.singletons:
                yield "@final"
            yield f"class {entry['name']}({entry.get('inherits', '')}):"
            yield from indented(self.engine_class(entry))

    def result(self, name: str) -> str:
        """The Python type of what the engine hands out."""
        kind, _, detail = name.partition("::")
        if kind == "enum":
            return detail.replace("Variant.", "Variant")
        if kind == "typedarray":
            item = detail.rpartition(":")[2] or "Variant"
            return "_StringNames" if item == "StringName" else f"list[{self.result(item)}]"
        if detail:
            return "int" if kind == "bitfield" else PLAIN_TYPES["Dictionary"]
        if name in PACKED_ITEMS or name == "StringName":
            return f"_{name}"
        return "Any" if "*" in name or "," in name else PLAIN_TYPES.get(name, name)

    def argument(self, name: str) -> str:
        """The Python type of what the engine takes."""
        if name in PACKED_ITEMS:
            return f"Sequence[{PACKED_ITEMS[name]}] | {name}"
        if name in self.classes:
            return f"{name} | None"
        if name == "NodePath":
            return "str | NodePath"
        return self.result(name).replace("list[", "Sequence[")

    def enum(self, enum: Entry, owner: str) -> Iterator[str]:
        name = enum["name"].replace(".", "")
        constants = [f"{value['name']}: Final[{owner}{name}]" for value in enum["values"]]
        yield f"class {name}(int):"
        yield from indented(iter(constants))
        yield from constants

    def function(self, entry: Entry, receiver: str | None) -> Iterator[str]:
        spell = self.result if entry.get("is_virtual") else self.argument
        parameters = [receiver] if receiver else []
        for argument in entry.get("arguments", []):
            default = " = ..." if "default_value" in argument else ""
            parameters.append(f"{python_name(argument['name'])}: {spell(argument['type'])}{default}")
        if entry.get("is_virtual") and entry.get("arguments"):
            parameters.append("/")  # An override may name its parameters as it likes.
        if entry.get("is_vararg"):
            parameters.append("*args: Any")
        returned = self.result(entry.get("return_value", {}).get("type") or entry.get("return_type", "Nil"))
        if entry.get("is_virtual") and returned == "None":
            returned = "_void"
        if receiver == "":
            yield "@staticmethod"
        name = python_name(entry["name"])
        yield f"def {name}({', '.join(parameters)}) -> {RETURN_TYPES.get(name, returned)}: ..."

    def overloads(self, name: str, entries: list[Entry]) -> Iterator[str]:
        for entry in entries:
            if len(entries) > 1:
                yield "@overload"
            yield from self.function({**entry, "name": name}, receiver="self")

    def members(self, entry: Entry) -> Iterator[str]:
        for enum in entry.get("enums", []):
            yield from self.enum(enum, owner=f"{entry['name']}.")
        for constant in entry.get("constants", []):
            yield f"{constant['name']}: Final[{constant.get('type', 'int')}]"
        for method in entry.get("methods", []):
            static = method["is_static"] or entry["name"] in self.singletons
            yield from self.function(method, receiver="" if static else "self")

    def value_type(self, entry: Entry) -> Iterator[str]:
        name = entry["name"]
        yield from self.overloads("__init__", entry["constructors"])
        for member in entry.get("members", []):
            yield "@builtins.property"
            yield f"def {member['name']}(self) -> {member['type']}: ..."
        operators: dict[str, list[Entry]] = defaultdict(list)
        for operator in entry["operators"]:
            right = operator.get("right_type")
            if operator["name"] in OPERATORS:
                arguments = [{"name": "other", "type": right}] if right else []
                operators[OPERATORS[operator["name"]]].append({**operator, "arguments": arguments})
        for number in self.api["builtin_classes"]:
            for operator in number["operators"] if number["name"] in ("int", "float") else []:
                if operator["name"] == "*" and operator["right_type"] == name:
                    arguments = [{"name": "other", "type": number["name"]}]
                    operators["rmul"].append({**operator, "arguments": arguments})
        for dunder, entries in operators.items():
            yield from self.overloads(f"__{dunder}__", entries)
        if item := entry.get("indexing_return_type"):
            yield f"def __getitem__(self, index: int) -> {self.result(item)}: ..."
            if name.startswith("Packed"):
                yield f"def __setitem__(self, index: int, value: {self.result(item)}) -> None: ..."
                yield f"def __iter__(self) -> Iterator[{self.result(item)}]: ..."
                yield "def __len__(self) -> int: ..."
        yield from self.members(entry)

    def engine_class(self, entry: Entry) -> Iterator[str]:
        is_singleton = entry["name"] in self.singletons
        if entry["is_instantiable"] and not is_singleton:
            yield "def __init__(self) -> None: ..."
        yield from self.members(entry)
        if entry["name"] == "Object":
            yield "def free(self) -> None: ..."
            yield "def _notification(self, what: int, /) -> None: ..."
            yield "def _validate_property(self, property: dict[Any, Any], /) -> None: ..."
        for signal in entry.get("signals", []):
            types = ", ".join(self.result(argument["type"]) for argument in signal.get("arguments", []))
            yield f"{signal['name']}: Signal[{types or '()'}]"
        methods = {method["name"]: method for method in entry.get("methods", [])}
        for field in entry.get("properties", []):
            if field["name"].isidentifier() and field["name"] not in methods:
                getter = methods.get(field.get("getter"), {}).get("return_value", {})
                declared = field["type"].partition(",")[0]
                is_vague = declared in self.classes or declared == "int"
                yield from self.field(
                    field, getter.get("type", declared) if is_vague else declared, is_singleton
                )

    def field(self, entry: Entry, kind: str, is_singleton: bool) -> Iterator[str]:
        name, read, written = python_name(entry["name"]), self.result(kind), self.argument(kind)
        # A singleton is reached through its class, where a Python property would not work.
        if is_singleton or (read == written and "setter" in entry):
            yield f"{name}: {read}"
            return
        yield from ("@builtins.property", f"def {name}(self) -> {read}: ...")
        if "setter" in entry:
            yield from (f"@{name}.setter", f"def {name}(self, value: {written}) -> None: ...")
