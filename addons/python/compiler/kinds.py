"""Sorts mypy's types by how their values are held in the engine."""

from enum import Enum, auto

from mypy.maptype import map_instance_to_supertype
from mypy.nodes import TypeInfo
from mypy.types import (
    AnyType,
    FunctionLike,
    Instance,
    LiteralType,
    NoneType,
    ProperType,
    TupleType,
    Type,
    TypedDictType,
    TypeOfAny,
    TypeType,
    TypeVarType,
    UninhabitedType,
    UnionType,
    get_proper_type,
)

ANY = AnyType(TypeOfAny.special_form)


class Kind(Enum):
    NONE = auto()
    BOOL = auto()
    INT = auto()
    FLOAT = auto()
    """Certainly a float."""
    NUMBER = auto()
    """Annotated `float`, which in Python may hold an int that must go on printing and dividing as one."""
    STR = auto()
    LIST = auto()
    TUPLE = auto()
    """A read-only Array."""
    DICT = auto()
    SET = auto()
    """A Dictionary whose values are typed as bool."""
    ENUM = auto()
    """A StringName, registered with the runtime."""
    OBJECT = auto()
    """An instance of a plain class, or None."""
    ENGINE = auto()
    """An instance of an engine class or of a class that extends one, or None."""
    VALUE = auto()
    """A vector, colour or other engine type that is copied."""
    SIGNAL = auto()
    CALLABLE = auto()
    CLASS = auto()
    DYNAMIC = auto()
    """Known only at run time."""


NUMBERS = (Kind.INT, Kind.FLOAT, Kind.NUMBER)
SEQUENCES = (Kind.LIST, Kind.TUPLE)
INSTANCES = (Kind.OBJECT, Kind.ENGINE)
BY_NAME = {
    "builtins.bool": Kind.BOOL,
    "builtins.int": Kind.INT,
    "builtins.float": Kind.NUMBER,
    "builtins.str": Kind.STR,
    "builtins.list": Kind.LIST,
    "typing.MutableSequence": Kind.LIST,
    "builtins.tuple": Kind.TUPLE,
    "builtins.dict": Kind.DICT,
    "typing.Mapping": Kind.DICT,
    "typing.MutableMapping": Kind.DICT,
    "builtins.set": Kind.SET,
    "builtins.frozenset": Kind.SET,
    "typing.AbstractSet": Kind.SET,
    "typing.MutableSet": Kind.SET,
    "godot.Signal": Kind.SIGNAL,
}
LIBRARY_MODULES = ("builtins", "typing", "enum", "types", "abc", "math", "dataclasses", "collections")


def is_library(module: str) -> bool:
    return module.partition(".")[0] in LIBRARY_MODULES or module.startswith(("_typeshed", "_collections"))


def is_ours(info: TypeInfo) -> bool:
    return info.module_name != "godot" and not is_library(info.module_name)


def is_engine(info: TypeInfo) -> bool:
    return info.has_base("godot.Object")


def alternatives(declared: Type) -> list[ProperType]:
    """The members of a union, with literals and type variables replaced by what they stand for."""
    match get_proper_type(declared):
        case UnionType(items=items):
            return [found for item in items for found in alternatives(item)]
        case LiteralType(fallback=fallback):
            return [fallback]
        case TypeVarType(upper_bound=bound, values=values):
            return [found for item in values or [bound] for found in alternatives(item)]
        case other:
            return [other]


def present(declared: Type) -> list[ProperType]:
    return [item for item in alternatives(declared) if not isinstance(item, NoneType)]


def kind_of(declared: Type) -> Kind:
    kinds = {single_kind(item) for item in alternatives(declared)}
    if kinds == {Kind.INT, Kind.NUMBER}:
        return Kind.NUMBER
    if kinds - {Kind.NONE} in ({Kind.OBJECT}, {Kind.ENGINE}):
        kinds.discard(Kind.NONE)
    return kinds.pop() if len(kinds) == 1 else Kind.DYNAMIC


def single_kind(item: ProperType) -> Kind:
    match item:
        case NoneType():
            return Kind.NONE
        case UninhabitedType():
            return Kind.DYNAMIC
        case TupleType():
            return Kind.TUPLE
        case TypedDictType():
            return Kind.DICT
        case TypeType():
            return Kind.CLASS
        case FunctionLike():
            return Kind.CLASS if item.is_type_obj() else Kind.CALLABLE
        case Instance(type=info):
            return class_kind(info)
    return Kind.DYNAMIC


def class_kind(info: TypeInfo) -> Kind:
    if info.fullname in BY_NAME:
        return BY_NAME[info.fullname]
    if is_library(info.module_name) or info.is_protocol:
        return Kind.DYNAMIC
    if info.is_enum:
        return Kind.ENUM
    if info.is_newtype or (info.module_name == "godot" and info.has_base("builtins.int")):
        return class_kind(info.mro[1])
    if is_engine(info):
        return Kind.ENGINE
    return Kind.OBJECT if is_ours(info) else Kind.VALUE


def classes_of(declared: Type) -> list[TypeInfo]:
    """The distinct classes that a value of this type may belong to, None apart."""
    found = [item.type for item in present(declared) if isinstance(item, Instance)]
    return list(dict.fromkeys(info.mro[1] if info.is_newtype else info for info in found))


def class_of(declared: Type) -> TypeInfo | None:
    found = classes_of(declared)
    return found[0] if found else None


def arguments_as(declared: Type, base: str) -> list[Type]:
    """Type arguments as a base class sees them: `dict[str, int]` as an Iterable gives `[str]`."""
    found = []
    for item in present(declared):
        if isinstance(item, TupleType):
            found.append([UnionType.make_union(item.items)])
        elif isinstance(item, Instance) and item.type.has_base(base):
            parent = next(info for info in item.type.mro if info.fullname == base)
            found.append(list(map_instance_to_supertype(item, parent).args))
        else:
            return []
    return [UnionType.make_union(column) for column in zip(*found, strict=False)]


def item_type(container: Type) -> Type:
    return next(iter(arguments_as(container, "typing.Iterable")), ANY)


def value_type(mapping: Type) -> Type:
    arguments = arguments_as(mapping, "typing.Mapping")
    return arguments[1] if len(arguments) == 2 else ANY


def part_type(sequence: Type, index: int) -> Type:
    shapes = present(sequence)
    if (
        len(shapes) == 1
        and isinstance(shapes[0], TupleType)
        and -len(shapes[0].items) <= index < len(shapes[0].items)
    ):
        return shapes[0].items[index]
    return item_type(sequence)


def enum_mixin(declared: Type) -> Kind | None:
    """INT or STR, for an enum whose members also count as their values."""
    for info in classes_of(declared):
        if info.is_enum and info.has_base("builtins.int"):
            return Kind.INT
        if info.is_enum and info.has_base("builtins.str"):
            return Kind.STR
    return None


def plain_shape(declared: Type, depth: int = 0) -> str | None:
    """Names a type whose values the engine compares and hashes just as Python does; None for any other."""
    shapes: set[str | None] = set()
    for item in present(declared):
        kind = single_kind(item)
        if kind in (Kind.BOOL, Kind.INT, Kind.STR) or (kind is Kind.ENUM and not enum_mixin(item)):
            shapes.add(kind.name)
        elif kind in (Kind.ENGINE, Kind.VALUE):
            shapes.add(kind.name if kind is Kind.ENGINE else str(item))
        elif kind is Kind.TUPLE and depth < 4:
            parts = item.items if isinstance(item, TupleType) else [item_type(item)]
            inner = [plain_shape(part, depth + 1) for part in parts]
            shapes.add(None if None in inner else str(inner))
        else:
            return None
    return shapes.pop() if len(shapes) == 1 else None
