"""The built-ins that are one call each. The runtime's functions are in addons/python/runtime/."""

from ..kinds import Kind
from .recipe import Recipe

BOUNDS = "start=null, end=null"


def on_text(name: str, parameters: str = "") -> Recipe:
    names = [part.partition("=")[0].partition(":")[0] for part in parameters.split(", ") if part]
    return Recipe(parameters, f"Py.Text.{name}({', '.join(f'{{{each}}}' for each in ['self', *names])})")


def on_sets(name: str, mutates: bool = False) -> Recipe:
    return Recipe("other:bag", f"Py.Tables.{name}({{self}}, Py.Tables.set_of({{other}}))", mutates=mutates)


def on_floats(function: str, parameters: str = "x") -> Recipe:
    names = parameters.split(", ")
    code = f"{function}({', '.join(f'{{{name}}}' for name in names)})"
    return Recipe(", ".join(f"{name}:float" for name in names), code, is_float=True)


STR = {
    **{name: on_text(name) for name in ("upper", "lower", "casefold", "title", "capitalize", "swapcase")},
    **{name: on_text(name) for name in ("isdigit", "isdecimal", "isalpha", "isalnum", "isspace")},
    **{name: on_text(name) for name in ("isupper", "islower", "isascii")},
    **{name: on_text(name, "chars=null") for name in ("strip", "lstrip", "rstrip")},
    **{name: on_text(name, "sep=null, maxsplit=-1") for name in ("split", "rsplit")},
    **{name: on_text(name, f"sub:text, {BOUNDS}") for name in ("find", "rfind", "index", "rindex", "count")},
    **{name: on_text(name, f"affix:text, {BOUNDS}") for name in ("startswith", "endswith")},
    **{name: on_text(name, 'width, fillchar=" "') for name in ("ljust", "rjust", "center")},
    **{name: on_text(name, "sep") for name in ("partition", "rpartition")},
    "splitlines": on_text("splitlines", "keepends:bool=false"),
    "replace": on_text("replace", "old:text, new:text, count=-1"),
    "join": on_text("join", "items:list"),
    "zfill": on_text("zfill", "width"),
    "removeprefix": Recipe("prefix:text", "{self}.trim_prefix({prefix})"),
    "removesuffix": Recipe("suffix:text", "{self}.trim_suffix({suffix})"),
}
SEQUENCE = {
    "index": Recipe(f"item, {BOUNDS}", "Py.Lists.index({self}, {item}, {start}, {end})"),
    "count": Recipe("item", "Py.Lists.count({self}, {item})", plain="{self}.count({item})"),
}
LIST = {
    **SEQUENCE,
    "append": Recipe("item:item", "{self}.append({item})", mutates=True),
    "extend": Recipe("items:list", "Py.Lists.extend({self}, {items})", mutates=True),
    "insert": Recipe("index:number, item:item", "Py.Lists.insert({self}, {index}, {item})", mutates=True),
    "pop": Recipe("index:number=-1", "Py.Lists.pop({self}, {index})", mutates=True),
    "remove": Recipe("item", "Py.Lists.remove({self}, {item})", mutates=True),
    "reverse": Recipe("", "{self}.reverse()", mutates=True),
    "clear": Recipe("", "{self}.clear()", mutates=True),
    "copy": Recipe("", "{self}.duplicate()"),
}
DICT = {
    "get": Recipe("key:key, default=null", "{self}.get({key}, {default})"),
    "setdefault": Recipe("key:key, default:value=null", "{self}.get_or_add({key}, {default})", mutates=True),
    "pop": Recipe("key:key, default=Py.UNBOUND", "Py.Tables.pop({self}, {key}, {default})", mutates=True),
    "__getitem__": Recipe("key:key", "{self}[{key}]"),
    "popitem": Recipe("", "Py.Tables.popitem({self})", mutates=True),
    "update": Recipe("other:table", "Py.Tables.update({self}, {other})", mutates=True),
    "clear": LIST["clear"],
    "copy": LIST["copy"],
}
SET = {
    **{name: on_sets(name) for name in ("union", "intersection", "difference", "symmetric_difference")},
    **{name: on_sets(name) for name in ("issubset", "issuperset", "isdisjoint")},
    **{name: on_sets(name, True) for name in ("intersection_update", "difference_update")},
    "symmetric_difference_update": on_sets("symmetric_difference_update", True),
    "update": on_sets("update", True),
    "add": Recipe("item:key", "{self}.set({item}, true)", mutates=True),
    "discard": Recipe("item:key", "{self}.erase({item})", mutates=True),
    "remove": Recipe("item:key", "Py.Tables.pop({self}, {item})", mutates=True),
    "clear": LIST["clear"],
    "copy": LIST["copy"],
}
NUMBER = {
    "is_integer": Recipe("", "Py.Numbers.is_integer({self})"),
    "bit_length": Recipe("", "Py.Numbers.bit_length({self})"),
    "bit_count": Recipe("", 'String.num_int64(absi({self}), 2).count("1")'),
}
METHODS = {
    Kind.STR: STR,
    Kind.LIST: LIST,
    Kind.TUPLE: SEQUENCE,
    Kind.DICT: DICT,
    Kind.SET: SET,
    Kind.INT: NUMBER,
    Kind.FLOAT: NUMBER,
    Kind.NUMBER: NUMBER,
}

FUNCTIONS = {
    "builtins.repr": Recipe("value", "Py.Show.repr({value})"),
    "builtins.format": Recipe('value, spec=""', "Py.Format.apply({value}, {spec})"),
    "builtins.round": Recipe("number:number, ndigits=null", "Py.Numbers.rounded({number}, {ndigits})"),
    "builtins.divmod": Recipe("a:number, b:number", "Py.Numbers.divmod({a}, {b})"),
    "builtins.pow": Recipe("base:number, exp:number, mod=null", "Py.Numbers.power({base}, {exp}, {mod})"),
    "builtins.ord": Recipe("character", "Py.Text.code_of({character})"),
    "builtins.chr": Recipe("code", "Py.Text.character({code})"),
    "builtins.bin": Recipe("number:number", 'Py.Format.apply({number}, "#b")'),
    "builtins.oct": Recipe("number:number", 'Py.Format.apply({number}, "#o")'),
    "builtins.hex": Recipe("number:number", 'Py.Format.apply({number}, "#x")'),
    "builtins.tuple": Recipe("items:list=[]", "Py.tuple({items}.duplicate())"),
    "builtins.set": Recipe("items:bag=[]", "Py.Tables.set_of({items})"),
    "builtins.frozenset": Recipe("items:bag=[]", "Py.Tables.frozen_set_of({items})"),
    "builtins.dict.fromkeys": Recipe("keys:list, value=null", "Py.Tables.fromkeys({keys}, {value})"),
    **{
        f"math.{name}": on_floats(name)
        for name in ("sin", "cos", "tan", "atan", "sinh", "cosh", "tanh", "asinh")
    },
    **{f"math.{name}": on_floats(f"Py.Maths.checked_{name}") for name in ("sqrt", "asin", "acos", "exp")},
    **{f"math.{name}": on_floats(f"Py.Maths.{name}") for name in ("log2", "log10")},
    **{f"math.{name}": on_floats(f"Py.Maths.checked_{name}", "x, y") for name in ("pow", "fmod")},
    **{
        f"math.{name}": Recipe("x:number", f"Py.Maths.whole_{name}({{x}})")
        for name in ("floor", "ceil", "trunc")
    },
    **{f"math.{name}": Recipe("n", f"Py.Maths.{name}({{n}})") for name in ("factorial", "isqrt")},
    **{f"math.{name}": Recipe("a, b", f"Py.Maths.{name}({{a}}, {{b}})") for name in ("gcd", "lcm", "comb")},
    **{f"math.is{name}": Recipe("x:float", f"is_{name}({{x}})") for name in ("nan", "inf", "finite")},
    "math.atan2": on_floats("atan2", "y, x"),
    "math.fabs": on_floats("absf"),
    "math.radians": on_floats("deg_to_rad"),
    "math.degrees": on_floats("rad_to_deg"),
    "math.copysign": on_floats("Py.Maths.copysign", "x, y"),
    "math.log": Recipe("x:float, base=null", "Py.Maths.checked_log({x}, {base})", is_float=True),
    "math.hypot": Recipe("x:float, y:float, z:float=0.0", "Py.Maths.hypot([{x}, {y}, {z}])", is_float=True),
    "math.dist": Recipe("p:list, q:list", "Py.Maths.dist({p}, {q})", is_float=True),
    "math.modf": Recipe("x:float", "Py.Maths.modf({x})"),
    "math.prod": Recipe("items:list, start=1", "Py.Maths.prod({items}, {start})"),
    "math.isclose": Recipe(
        "a, b, rel_tol=1e-9, abs_tol=0.0", "Py.Maths.isclose({a}, {b}, {rel_tol}, {abs_tol})"
    ),
}
