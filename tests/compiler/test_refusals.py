"""What cannot be translated faithfully is refused, with its line and what to write instead."""

import pytest

PRELUDE = """\
import math
from collections.abc import Iterator, Sequence
from dataclasses import InitVar, dataclass, field
from enum import Enum, Flag, auto
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol
from godot import *
xs = [1, 2]
"""
OTHER = """\
from godot import Node, exposed
count = 0
def bump() -> None:
    global count
    count += 1
class Shop:
    rate = 1
@exposed
class Base(Node): ...
"""
# Each line marked `#!` must be refused with the words after the mark, and no other line may be.
CASES = """
try: pass  #! try is not supported, because the engine cannot catch errors; test first, or return None
finally: pass
---
def f(thing: Any) -> None:
    with thing: pass  #! with is not supported; call the opening and closing methods yourself
---
def f() -> Iterator[int]:
    yield 1  #! yield is not supported; build a list and return it
---
async def f(thing: Any) -> None:
    async for x in thing: pass  #! async for is not supported; await inside a while loop
    print([x async for x in thing])  #! async comprehensions are not supported; await inside a for loop
    print(thing @ thing)  #! the @ operator is not supported; multiply transforms with *
---
import random  #! cannot import random; import only the project's own modules, godot, typing
from nowhere import thing  #! cannot import nowhere
---
def f(*many: int) -> None: ...  #! *args and **kwargs are not supported; take a list or a dict
a = b"x"  #! bytes are not supported; use godot.PackedByteArray
b = 1j  #! complex numbers are not supported; use godot.Vector2
c = 9223372036854775808  #! does not fit in 64 bits; use a smaller one, or a float
d = "\\0"  #! cannot hold NUL or a lone surrogate; use another character
---
def around(f: Any) -> Any: return f
@around
def g() -> None: ...  #! the decorator @around is not supported; call the wrapping function yourself
---
class A(metaclass=type):  #! metaclasses and class keywords are not supported; use a plain base class
    class B: ...  #! a nested class is not supported; define it at the top of the module
    def __hash__(self) -> int: return 1  #! use @dataclass(frozen=True) for a key
    def __call__(self) -> None: ...  #! __call__ is not supported; write an ordinary method and call it
---
count: int = "three"  #! Incompatible types in assignment
print(missing)  #! Name "missing" is not defined; make the code and its annotations agree
---
def f(body: Node3D, line: Line2D) -> None:
    body.position.x = 1  #! setting .x would change only a copy of this Vector3; assign a whole new Vector3(...)
    v = body.position
    v.y += 1  #! setting .y would change only a copy
    line.points.append(Vector2())  #! the engine hands out a copy of this list
    line.points[0] = Vector2()  #! keep it in a variable, change that, and assign it back
---
def f(table: dict[int, int], text: str) -> None:
    lazy = (x for x in xs)  #! a generator cannot be kept or passed on; use a list comprehension
    pairs = zip(xs, xs)  #! zip(...) can be looped over but not kept or shown; write list(zip(...))
    print(next(lazy))  #! an iterator cannot be kept; write next(... for ... in ...)
    print(list(zip((f(table, text) for x in xs), xs)))  #! which zip would run lazily; make it a list first
    print(list(map(max, xs, xs)))  #! map over several iterables is not supported
    print(list(iter(xs.pop, 1)))  #! iter with a sentinel is not supported; write a while loop
    print(list(enumerate(iterable=xs)))  #! these arguments are not supported here
---
def f(numbers: set[int]) -> None:
    for n in numbers: print(n)  #! an order that the engine cannot repeat; loop over sorted(...) instead
    print(list(numbers))  #! loop over sorted(...) instead
    print(numbers.pop())  #! cannot pick the member that CPython would; remove min(...) instead
---
def f(text: str, unknown: Any, a: int, b: int) -> None:
    print(text.expandtabs())  #! str.expandtabs() is not supported; use one of capitalize, casefold
    print("%d" % 1)  #! % formatting is not supported; use an f-string
    print(f"{text!a}")  #! of this format is not supported; use a plain f-string
    print(id(text))  #! id() is not supported; docs/scripting.md lists the built-ins that are
    print(math.gcd(1, 2, 3))  #! this form of the call is not supported; pass fewer arguments
    print(str(unknown, "utf-8"))  #! this form of the call is not supported; pass one argument
    print(text, file=unknown)  #! print writes only to standard output; use godot.printerr
    print(a is b)  #! the identity of a number, a str or a vector is not kept; compare with ==
    print(type(a))  #! type(...) works only on an instance of your own class; use isinstance
    print(isinstance(unknown, Sequence))  #! testing for Sequence is not supported; test for a concrete class
    print(isinstance(a, unknown))  #! isinstance needs its classes written out
    print(a.real)  #! int.real is not supported; docs/scripting.md lists what is
    size = len  #! len cannot be used as a value; call it, inside a lambda if need be
    a = a > b  #! a bool kept as a number would stop printing as True or False; write int(...)
    print(max(*xs))  #! only a tuple of known length can be spread into a call; pass each argument
    f(**unknown)  #! ** in a call is not supported; name each argument
    del unknown[0]  #! del works only on an item of a list or a dict; annotate the container
    raise  #! only a new exception can be raised; write raise ValueError("why")
---
def f(unknown: Any) -> None:
    unknown.jump()  #! the type of what .jump belongs to is not known; annotate it, or use typing.cast
    print(unknown.size)  #! the type of what .size belongs to is not known
---
import other
from other import count
print(count)  #! count changes after it is imported, and Python would keep the old value; import the module
other.count = 2  #! another module's variable cannot be assigned; give that module a function to do it
other.Shop.rate = 2  #! Shop.rate is assigned outside its module; annotate it as ClassVar
---
async def wait(node: Node) -> None:
    later = wait(node)  #! an async call runs at once in the engine; write await before it, or start(...)
    await later  #! only a signal or a call of an async function can be waited for
    Viewport()  #! the engine does not let Viewport be made directly; use a subclass or a factory method
    kind = Vector3  #! the class Vector3 cannot be used as a value; wrap its use in a lambda
    length = Vector2().length  #! cannot be used as a value here; wrap its call in a lambda
    speed = export(float)  #! export() declares a member; assign it to a name directly in a class body
---
class A:
    def __init__(self) -> None: self.n = 1
    def f(self) -> None:
        self = A()  #! self cannot be assigned; use another variable
        A.f(A())  #! A.f needs an instance; write item.f(...) or super().f(...)
        del A().n  #! only an item or a local can be deleted; assign None instead
class B: ...
class C(A, B): ...  #! multiple inheritance is not supported; keep one base, and hold the other in a field
class D(list[int]): ...  #! list cannot be extended; hold one in a field instead
class E(NamedTuple):  #! named tuples are not supported; use @dataclass(frozen=True)
    x: int
class F(A):
    n = 2  #! A gives n no value to override; give it one in A
    def __len__(self) -> int: return 0  #! __len__ would go unseen through the type A; define it in A too
    def f(self) -> None:
        super(F, self).f()  #! super works only without arguments, directly in a method
    a, b = 1, 2  #! a class body holds only methods and single assignments; move this out of it
class G(Exception):  #! an exception class cannot have members; put the details in its message
    code = 1
H = Enum("H", "A B")  #! a class made by a call is not supported; write a class statement
---
class A(Flag):  #! flags and enums with __init__ are not supported; use a set of members, or a property
    X = 1
class B(Enum):  #! auto() cannot follow these values; give every member a value
    X = "x"
    Y = auto()
@dataclass(unsafe_hash=True)
class C:  #! the option unsafe_hash is not supported; use only frozen, order
    x: int = 0
@dataclass
class D:
    x: InitVar[int]  #! InitVar is not supported; write __init__ yourself
print(C.x)  #! x is a field of each C; annotate it as ClassVar to share it
---
@exposed
class A(Node):
    name = "a"  #! Node already has name; assign it in __init__, or rename it
    table = export(dict[str, int])  #! the inspector cannot edit this type; export a number
    size = export(int, default=len(xs))  #! the editor needs a constant here; write a literal
    def __init__(self, size: int) -> None: ...  #! the engine makes an exposed class without arguments
    def queue_free(self) -> None: ...  #! would never call this override of Node.queue_free; choose another name
@exposed
class B(Node): ...  #! a file can expose only one class; move this one to its own file
class C(A): ...  #! an exposed class and its base or subclass share a file; move one to its own file
@dataclass
class D(Node): ...  #! an engine class cannot be a dataclass; use export(...) or write __init__
---
from other import Base
@exposed
class A(Base):
    def bump(self) -> None: ...  #! bump is also a name in other; choose another name
---
def f(a: int = 1, b: int = 2) -> None: ...  #! the compiler needs the name f__a; choose another name
def f__a() -> None: ...
---
if TYPE_CHECKING: pass  #! code under `else` of TYPE_CHECKING is not checked; move it out of the if
else: print(1)
def f(early: bool) -> None:
    if early:
        def g() -> None: ...
    else:
        def g() -> None: ...  #! g is defined twice; give each function its own name
---
class A:
    print("made")  #! a class body holds only methods and single assignments; move this out of it
    def pour(self, *, hot: bool = True) -> None: ...
    def __add__(self, other: int) -> int:
        return NotImplemented  #! only a comparison can return NotImplemented; raise TypeError
class B(A):
    def pour(self, size: int = 1, *, hot: bool = True) -> None: ...  #! hot is not where A.pour has it
class Size(Enum):
    SMALL = 1
    def __lt__(self, other: "Size") -> bool: return True  #! an enum cannot define __lt__; write an ordinary
def f() -> None:
    last = None
    for word in "ab":
        if last: print(last + word)  #! if a variable only starts as None, annotate it
        last = word
---
from collections.abc import Awaitable, Callable
class A(Node):
    rang: Signal[()] = signal()
    def __eq__(self, other: object) -> bool: return True  #! the engine compares its objects by identity
    def f(self, later: Callable[[], Awaitable[int]]) -> None:
        self._process(1.0)  #! _process exists only where a script defines it; define it in this class
        self.free()  #! an object cannot free itself while its method runs; call queue_free()
        self.rang = self.ready  #! A.rang cannot be assigned
        Timer().time_left = 1  #! Property "time_left" defined in "Timer" is read-only
        pending = later()  #! an async call runs at once in the engine; write await before it
        print(isinstance(1, Key))  #! testing for Key is not supported; test for a concrete class
class B(CanvasItem): ...
class C(Engine): ...  #! Cannot inherit from final class "Engine"
b = B()  #! the engine does not let CanvasItem be made directly
class D:
    def get_class(self) -> str: return "D"
def g(thing: Node | D) -> None:
    thing.get_class()  #! these classes each hold get_class in their own way; use isinstance first
""".split("---")
SOURCES = {f"case_{number}": PRELUDE + case for number, case in enumerate(CASES)}


@pytest.fixture(scope="module")
def refusals(new_workshop):
    return new_workshop({**SOURCES, "other": OTHER}).compile()


@pytest.mark.parametrize("name", SOURCES)
def test_each_marked_line_is_refused_in_one_run(refusals, name):
    rows = enumerate(SOURCES[name].splitlines(), start=1)
    expected = {number: row.partition("#! ")[2] for number, row in rows if "#! " in row}
    found = [refusal.split(":", 2)[1:] for refusal in refusals if refusal.startswith(f"{name}.py:")]
    assert sorted({int(line) for line, _ in found}) == list(expected), found
    for number, words in expected.items():
        assert any(int(line) == number and words in message for line, message in found), (words, found)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("broken", b"x = 1\ndef f(:\n", "broken.py:2: invalid syntax; write valid Python 3.11"),
        ("stray", b"break\n", "stray.py:1: 'break' outside loop; write valid Python 3.11"),
        (
            "legacy",
            "x = 1\n# 카페\n".encode("cp949"),
            "legacy.py:2: this is not UTF-8; save the file as UTF-8",
        ),
        ("math", b"", "math.py:1: a module cannot be named math; rename the file"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused(new_workshop, name, content, expected):
    workshop = new_workshop({})
    (workshop.folder / f"{name}.py").write_bytes(content)
    assert workshop.compile() == [expected]


def test_an_import_cycle_is_refused(new_workshop):
    refusals = new_workshop({"hen": "import egg\n", "egg": "import hen\n"}).compile()
    assert [refusal.partition(",")[0] for refusal in refusals] == [
        "egg.py:1: hen imports this module back",
        "hen.py:1: egg imports this module back",
    ]


def test_two_resources_cannot_share_a_name(new_workshop):
    source = "from godot import Resource, exposed\n@exposed\nclass Drink(Resource): ...\n"
    assert new_workshop({"a": source, "b": source}).compile() == [
        "b.py:3: a also exposes a resource named Drink; rename one of them"
    ]
