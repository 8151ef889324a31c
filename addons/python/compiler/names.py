"""What Python's names and types are called in GDScript."""

import re

from mypy.nodes import Decorator, MypyFile, SymbolNode, TypeInfo, Var
from mypy.types import Type

from .build import OUTPUT
from .frontend import Program
from .kinds import INSTANCES, Kind, classes_of, is_engine, is_ours, kind_of
from .outline import reached_from
from .stubs import HIDDEN_FUNCTIONS

KEYWORDS = {
    "", "and", "as", "assert", "await", "break", "breakpoint", "class", "class_name", "const", "continue",
    "elif", "else", "enum", "extends", "false", "for", "func", "if", "in", "is", "match", "namespace", "not",
    "null", "or", "pass", "preload", "return", "self", "signal", "static", "super", "trait", "true", "var",
    "void", "when", "while", "yield", "INF", "NAN", "PI", "TAU", "Py", "new", "script",
    "bool", "int", "float", "String", "Array", "Dictionary", "Variant",
}  # fmt: skip
CALLBACKS = {
    "_init", "_static_init", "_get", "_set", "_to_string", "_get_property_list", "_property_can_revert",
    "_property_get_revert", "_iter_init", "_iter_next", "_iter_get",
}  # fmt: skip
CHAINED = ("_notification", "_validate_property")
"""The engine calls every ancestor's version of these, so the first that is ours passes the call on."""
FUNCTIONS = HIDDEN_FUNCTIONS | {
    "range", "len", "char", "ord", "convert", "type_exists", "print_debug", "print_stack", "get_stack",
    "inst_to_dict", "dict_to_inst", "is_instance_of", "Color8",
}  # fmt: skip
GENERATED = re.compile(r"(Py[A-Z].*|.*_py|PY_LINES)_*")
"""Resources' global names, preloaded scripts, and the line map."""
GD_TYPES = {
    Kind.BOOL: "bool",
    Kind.INT: "int",
    Kind.FLOAT: "float",
    Kind.STR: "String",
    Kind.LIST: "Array",
    Kind.TUPLE: "Array",
    Kind.DICT: "Dictionary",
    Kind.SET: "Dictionary",
    Kind.ENUM: "StringName",
    Kind.SIGNAL: "Signal",
    Kind.CALLABLE: "Callable",
}
# The engine's other types hold a pointer, which a release build follows without looking.
POINTERLESS = {
    "Variant", "bool", "int", "float", "Vector2", "Vector2i", "Vector3", "Vector3i", "Vector4", "Vector4i",
    "Rect2", "Rect2i", "Plane", "Quaternion", "Color", "RID",
}  # fmt: skip


def compiled_path(module: str) -> str:
    return f"{OUTPUT}/{module.replace('.', '/')}.gd"


def global_class_name(info: TypeInfo) -> str:
    """The `class_name` under which the inspector offers one of our resource classes."""
    return f"Py{info.name}" if is_ours(info) else info.name


def is_dunder(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def is_private(name: str) -> bool:
    return name.startswith("__") and not is_dunder(name)


def parent_of(info: TypeInfo) -> TypeInfo | None:
    return next((base.type for base in info.bases if is_ours(base.type) or is_engine(base.type)), None)


class Names:
    """Spells names for one module. A name that GDScript has taken gains an underscore."""

    def __init__(self, program: Program, tree: MypyFile) -> None:
        self.program = program
        self.module = tree.fullname
        self.engine_names = program.modules["godot"].names
        self.loaded = {self.module, *reached_from(self.module, program.outlines)}
        """Loading a script runs its top level, so only these can be preloaded or named in a type."""
        self.preloads: dict[str, str] = {}
        self.inside: TypeInfo | None = None
        """The class being lowered."""

    def is_reserved(self, name: str) -> bool:
        stem = name.rstrip("_")
        return stem in KEYWORDS or stem in CALLBACKS or stem in FUNCTIONS or stem in self.engine_names

    def is_member_of(self, engine_class: str, name: str) -> bool:
        return self.program.engine_class(engine_class).get(name.rstrip("_")) is not None

    def member(self, info: TypeInfo, name: str) -> str:
        if name == "__init__":
            return "_init"
        if name.startswith("__"):
            return f"_{self.inside.name}{name}" if self.inside and is_private(name) else name
        if name not in CHAINED and any(b.module_name == "godot" and name in b.names for b in info.mro):
            return name.removesuffix("_")
        stem = name.rstrip("_")
        is_type = stem[:1].isupper() and stem in self.engine_names
        method = getattr(info.get(name), "node", None)
        is_static = info.is_enum or (isinstance(method, Decorator) and not method.func.is_property)
        # What is reached through the class competes with the members of the script object itself.
        rival = "GDScript" if is_static else "Object" if is_engine(info) else "RefCounted"
        is_taken = stem in KEYWORDS or stem in CALLBACKS or is_type or self.is_member_of(rival, name)
        return f"{name}_" if is_taken else name

    def field(self, info: TypeInfo, name: str) -> str:
        """Like `member`, for data. An exported enum's own name is taken by the number that scenes store."""
        symbols = [base.names[name].node for base in info.mro if name in base.names]
        root = symbols[-1] if symbols else None
        if is_engine(info) and isinstance(root, Var) and root.type and kind_of(root.type) is Kind.ENUM:
            return f"{self.member(info, name)}__member"
        return self.member(info, name)

    def exposed_in(self, module: str) -> TypeInfo | None:
        name = self.program.outlines[module].exposed
        symbol = self.program.modules[module].names.get(name or "")
        return symbol.node if symbol and isinstance(symbol.node, TypeInfo) else None

    def is_exposed(self, info: TypeInfo) -> bool:
        return is_ours(info) and self.program.outlines[info.module_name].exposed == info.name

    def generation(self, module: str) -> str:
        """A suffix for a script that extends another, since it may not repeat any of its parent's names."""
        exposed = self.exposed_in(module)
        depth = sum(map(self.is_exposed, exposed.mro)) if exposed else 1
        return f"__{depth}" if depth > 1 else ""

    def declared(self, module: str, name: str) -> str:
        """A function, variable or class, as the top of its module declares it."""
        exposed = self.exposed_in(module)
        is_member = exposed is not None and exposed.get(name.rstrip("_")) is not None
        if (
            is_member
            or GENERATED.fullmatch(name)
            or self.is_reserved(name)
            or self.is_member_of("GDScript", name)
        ):
            name += "_"
        return name + self.generation(module)

    def script(self, module: str) -> str:
        if module not in self.loaded:
            return f'load("res://{compiled_path(module)}")'
        # A path's own underscores are doubled, so that a/b_c.py and a_b/c.py differ.
        alias = module.removeprefix("scripts.").replace("_", "__").replace(".", "_")
        alias = "".join(c if f"_{c}".isidentifier() else "_" for c in alias)
        alias = f"{alias if alias.isidentifier() else f'_{alias}'}_py{self.generation(self.module)}"
        return self.preloads.setdefault(module, alias)

    def top_level(self, module: str, name: str, is_constant: bool = False) -> str:
        """Refers to something that `declared` named. An inner class sees only its file's constants."""
        inside = self.inside
        if module == self.module and (inside is None or self.is_exposed(inside)):
            return name
        # The class's members and its bases' files are searched before its own file.
        files = {base.module_name for base in inside.mro if is_ours(base)} if inside else set()
        if is_constant and files == {module} and inside and inside.get(name) is None:
            return name
        return f"{self.script(module)}.{name}"

    def reference(self, node: SymbolNode, is_constant: bool = False) -> str:
        module = node.fullname.rpartition(".")[0]
        return self.top_level(module, self.declared(module, node.name), is_constant)

    def class_(self, info: TypeInfo) -> str:
        if not is_ours(info):
            return info.name
        return self.script(info.module_name) if self.is_exposed(info) else self.reference(info, True)

    def extends(self, info: TypeInfo) -> str:
        parent = parent_of(info)
        if parent is None or not is_ours(parent):
            return parent.name if parent else "RefCounted"
        path = f'"res://{compiled_path(parent.module_name)}"'
        if self.is_exposed(parent):
            return path
        name = self.declared(parent.module_name, parent.name)
        return name if parent.module_name == self.module else f"{path}.{name}"

    def can_name(self, info: TypeInfo) -> bool:
        return info.module_name == "godot" or (info.module_name in self.loaded and not info.is_intersection)

    def is_fragile(self, declared: Type, kind: Kind | None = None) -> bool:
        """Whether a release build could crash, were null to turn up where GDScript expects this type."""
        kind = kind or kind_of(declared)
        return kind not in INSTANCES and self.type(declared, kind) not in POINTERLESS

    def type(self, declared: Type, kind: Kind | None = None) -> str:
        kind = kind or kind_of(declared)
        classes = classes_of(declared)
        if kind in (Kind.OBJECT, Kind.ENGINE, Kind.VALUE) and len(classes) == 1:
            return next(map(self.class_, filter(self.can_name, classes[0].mro)), "RefCounted")
        return GD_TYPES.get(kind, "Variant")
