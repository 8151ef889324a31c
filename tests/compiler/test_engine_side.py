"""Programs that use the engine. CPython cannot run them, so each states what it prints."""

import textwrap

import pytest

PRELUDE = """\
from typing import cast
from godot import *
tree = cast(SceneTree, Engine.get_main_loop())
"""
PROGRAMS = {
    "vectors": """
        def main() -> None:
            v = Vector3(1, 2, 2)
            w = v
            w += Vector3.UP * 2
            print(v.length(), w.y, 2 * v == v + v, (-v / 2).x, v[1], Vector2i(7, 7) / 2, v.max_axis_index() == Vector3.AXIS_Y)
            maybe: Vector2 | None = Vector2.ZERO
            print(bool(maybe), {Vector2i(1, 2): "a"}[Vector2i(1, 2)], Color.from_hsv(0, 0, 1) == Color.WHITE)
            print((Transform3D.IDENTITY.translated(v) * Vector3.ZERO).z, lerpf(0, 10, 0.25), clampi(7, 0, 3))
            print(isinstance(v, Vector3), PackedByteArray([1, 2]).size(), len(PackedInt32Array([1]).to_byte_array().hex_encode()))
        # 3.0 4.0 True -0.5 2.0 (3, 3) True
        # True a True
        # 2.0 2.5 3
        # True 2 8
    """,
    "nodes": """
        class Lamp(Node3D):
            def __init__(self, watts: int) -> None:
                super().__init__()
                self.watts = watts
            def _ready(self) -> None:
                print("ready", self.name.upper(), [self.name], self.name[0])
            def _get_configuration_warnings(self) -> list[str]:
                return ["dim"]
        def main() -> None:
            lamp = Lamp(40)
            lamp.name = "lamp"
            lamp.process_mode = Node.PROCESS_MODE_ALWAYS
            lamp.add_to_group("lights")
            tree.root.add_child(lamp)
            found = tree.root.get_node("lamp")
            print(isinstance(found, Lamp) and found.watts, lamp.get_groups(), lamp.get_node_or_null("x"), lamp.get_path())
            print(lamp.process_mode == Node.ProcessMode.PROCESS_MODE_ALWAYS, KEY_A == Key.KEY_A, OS.get_cmdline_user_args())
            line = Line2D()
            line.points = [Vector2.ZERO, Vector2.ONE]
            print(len(line.points), line.points[-1].x, Engine.time_scale, Input.is_key_pressed(KEY_W))
            query = PhysicsRayQueryParameters3D.create(Vector3.ZERO, Vector3.UP, 1, [RID()])
            query.exclude = [RID(), tree.root.get_viewport_rid()]
            print(len(query.exclude), JSON.parse_string("[1, true]"), JSON.stringify({"a": (1, 2)}))
            line.free()
            lamp.free()
            print(is_instance_valid(lamp))
        # ready LAMP ['lamp'] l
        # 40 ['lights'] None /root/lamp
        # True True []
        # 2 1.0 1.0 False
        # 2 [1.0, True] {"a":[1,2]}
        # False
    """,
    "signals": """
        class Bell(RefCounted):
            rang: Signal[int, str] = signal()
            stopped: Signal[()] = signal()
            def hear(self, times: int, tune: str) -> None:
                print("heard", times, tune)
        async def listen(bell: Bell) -> int:
            print("waiting")
            heard = await bell.rang
            print(heard)
            await bell.stopped
            return heard[0]
        async def report(bell: Bell) -> None:
            print("total", 1 + await listen(bell))
        async def main() -> None:
            bell = Bell()
            bell.rang.connect(bell.hear)
            start(report(bell))
            bell.rang.emit(2, "ding")
            bell.rang.disconnect(bell.hear)
            bell.rang.connect(lambda times, tune: print(tune * times), Object.CONNECT_ONE_SHOT)
            bell.rang.emit(2, "dong")
            bell.rang.emit(3, "unheard")
            bell.stopped.emit()
            seen: list[float] = []
            tween = tree.create_tween()
            tween.tween_method(lambda share: seen.append(share), 0.0, 1.0, 0.02)
            tween.tween_callback(lambda: print("reached", seen[-1]))
            await tween.finished
            await tree.create_timer(0.01).timeout
            print("done")
        # waiting
        # heard 2 ding
        # (2, 'ding')
        # dongdong
        # total 3
        # reached 1.0
        # done
    """,
    "exported": """
        from enum import Enum
        class Roast(Enum):
            LIGHT = 1
            DARK = 5
        @exposed
        class Pot(Node):
            heat = export(float, default=2, range=(0, 10, 0.5))
            roast = export(Roast, default=Roast.DARK)
            cups = export(list[int], default=[1, 2])
            lid = export(Node3D)
            spout = onready(Node, "Spout")
            @property
            def level(self) -> float:
                return self.heat
            @level.setter
            def level(self, value: float) -> None:
                self.heat = value
        async def main() -> None:
            pot, spout = Pot(), Node()
            spout.name = "Spout"
            pot.add_child(spout)
            tree.root.add_child(pot)
            pot.cups.append(3)
            print(pot.heat, pot.roast, pot.get("roast"), pot.cups, pot.lid, pot.spout is spout)
            pot.roast = Roast.LIGHT
            await pot.create_tween().tween_property(pot, "level", 4.0, 0.01).finished
            print(pot.get("roast"), pot.heat)
            pot.queue_free()
        # 2.0 Roast.DARK 5 [1, 2, 3] None True
        # 1 4.0
    """,
    "callbacks": """
        class Guest(Node):
            async def _ready(self) -> None:
                await tree.process_frame
                print("ready")
            def _notification(self, what: int) -> None:
                if what == NOTIFICATION: print("guest")
            @staticmethod
            def reload() -> int:
                return 4
        class Regular(Guest):
            def _notification(self, what: int) -> None:
                if what == NOTIFICATION: print("regular")
        class Errand:
            async def run(self, done: Signal[()]) -> None:
                await done
                print("still here")
        NOTIFICATION = 4321
        async def main() -> None:
            guest, log = Regular(), [1]
            tree.root.add_child(guest)
            guest.notification(NOTIFICATION)
            start(Errand().run(guest.renamed))
            guest.tree_exited.connect(guest.renamed.emit)
            guest.tree_exited.connect(log.clear)
            await tree.create_timer(0.05).timeout
            guest.free()
            print(log, Guest.reload())
        # regular
        # ready
        # still here
        # [] 4
    """,
    "freed": """
        def is_there(node: Node) -> bool:
            return is_instance_valid(node)
        def main() -> None:
            nodes = [Node(), Node()]
            nodes[0].free()
            print(len([node for node in nodes if is_instance_valid(node)]), is_there(nodes[0]))
            anything: list[object] = [*nodes]
            print([isinstance(thing, Node) for thing in anything])
            nodes[1].free()
        # 1 False
        # [False, True]
    """,
    "engine_types": """
        from typing import TypeVar
        T = TypeVar("T", bound=Node)
        LEAF = Color.html("00ff00")
        SIDE = Vector2(3, 4).length()
        class Lamp(Label):
            tint = export(Color, default=Color.html("0000ff"))
            def reload(self) -> str:
                return "lamp"
        class Pump:
            def reload(self) -> str:
                return "pump"
        def find(parent: Node, kind: type[T]) -> T | None:
            return next((child for child in parent.get_children() if isinstance(child, kind)), None)
        def count_lines(label: Label) -> int:
            return label.get_line_count()
        def main() -> None:
            room, lamp = Button(), Lamp()
            room.add_child(lamp)
            things: list[object] = list(room.get_children())
            things.append(1)
            parts: list[Lamp | Pump] = [lamp, Pump()]
            print(LEAF.g, SIDE, lamp.tint.b, Vector2(1, 1).ZERO, Key(65) == KEY_A, list(PackedByteArray([7])))
            print(find(room, Label) is lamp, len(things), [part.reload() for part in parts])
            print(len(room.find_children("*", owned=False)), ThemeDB.fallback_font.get_height() > 0)
            if isinstance(room, Label):
                print(count_lines(room), count_lines(cast(Label, Button())))
            room.free()
        # 1.0 5.0 1.0 (0.0, 0.0) True [7]
        # True 2 ['lamp', 'pump']
        # 1 True
    """,
}
# Each of these would kill a release build, were it not guarded.
HAZARDS = {
    "null_node": 'print(tree.root.find_child("missing").get_child_count())',
    "freed_node": "node = Node(); node.free(); print(node.get_child_count())",
    "freed_argument": "node = Node(); node.free(); tree.root.add_child(node)",
    "vector_by_zero": "print(Vector2i(1, 1) / Vector2i(1, len(OS.get_cmdline_user_args())))",
    "null_as_dict": 'table: dict[str, int] = JSON.parse_string("?"); print(len(table))',
    "fraction_as_int": 'count: int = JSON.parse_string("1.5")',
}
# So would these. Only the editor reports them, but every build must live to run the programs after them.
QUIET_HAZARDS = {
    "list_of_none": "class A:\n xs = [1]\ndef main() -> None:\n none: dict[int, A] = {}; none[0].xs.append(1)",
    "missing_tuple": "def main() -> None:\n a, b = {1: (1, [2])}[0]; b.append(a)",
    "missing_transform": "def main() -> None:\n pose = {1: Transform3D()}[0]; print(pose.origin)",
    "freed_transform": "def main() -> None:\n node = Node3D(); node.free(); print(node.transform.origin)",
}


@pytest.fixture(scope="module")
def outcomes(new_workshop, binary):
    sources = {name: PRELUDE + textwrap.dedent(text) for name, text in PROGRAMS.items()}
    sources |= {name: f"{PRELUDE}def main() -> None:\n    {code}\n" for name, code in HAZARDS.items()}
    sources |= {name: PRELUDE + code for name, code in QUIET_HAZARDS.items()}
    workshop = new_workshop(sources)
    assert workshop.compile() == []
    return workshop.in_engine(binary, sources)


@pytest.mark.parametrize("program", PROGRAMS)
def test_prints_what_it_states(outcomes, program):
    stated = [line[2:] for line in textwrap.dedent(PROGRAMS[program]).splitlines() if line.startswith("# ")]
    assert outcomes[program].failed_at is None, outcomes[program].message
    assert outcomes[program].printed.splitlines() == stated


@pytest.mark.parametrize("hazard", HAZARDS)
def test_a_hazard_is_reported_and_survived(outcomes, hazard):
    assert outcomes[hazard].failed_at == f"{hazard}.py:5"
