"""The smallest project that the launcher can build and play, with a compiler that only keeps a tally."""

import struct
import zlib

PROJECT = """config_version=5

[application]
config/name="Stand-in"
run/main_scene="res://main.tscn"

[rendering]
renderer/rendering_method="gl_compatibility"
"""

SCENE = """[gd_scene format=3]

[ext_resource type="Script" path="res://{script}" id="1"]

[node name="Main" type="Node"]
script = ExtResource("1")
"""

GAME = """extends Node

func _ready():
	var arguments = OS.get_cmdline_user_args()
	print(JSON.stringify({"arguments": arguments, "display": DisplayServer.get_name()}))

func _process(_delta):
	var arguments = OS.get_cmdline_user_args()
	match OS.get_environment("STAND_IN"):
		"fails every frame":
			print(arguments[99])
		"fails and quits":
			get_tree().quit()
			print(arguments[99])
		"crashes":
			OS.kill(OS.get_process_id())
		"refuses":
			get_tree().quit(2)
		"never ends":
			pass
		"takes a picture":
			await RenderingServer.frame_post_draw
			get_viewport().get_texture().get_image().save_png(arguments[arguments.find("--screenshot") + 1])
			get_tree().quit()
		_:
			get_tree().quit()
"""

COMPILER = """
import sys
from pathlib import Path

with open("build/tally", "a") as tally:
    print(sys.argv[1], file=tally)
if "refuse" in Path("scripts/menu.py").read_text() and sys.argv[1] == "build":
    print("scripts/menu.py:1: not on the menu", file=sys.stderr)
    sys.exit(2)
output = Path("typings/godot/__init__.pyi" if sys.argv[1] == "stubs" else "compiled/menu.gd")
output.parent.mkdir(parents=True, exist_ok=True)
output.write_text("# " + Path("scripts/menu.py").read_text() if sys.argv[1] == "build" else "")
"""


def write_stand_in_game(checkout):
    checkout.copy("export_presets.cfg", "LICENSE")
    (checkout.root / "assets/icons/app").mkdir(parents=True)
    (checkout.root / "assets/icons/app/icon.png").write_bytes(png(128))
    checkout.write("project.godot", PROJECT)
    checkout.write("main.tscn", SCENE.format(script="scripts/main.gd"))
    checkout.write("scripts/main.gd", GAME)
    checkout.write("scripts/menu.py", "PRICE = 1\n")
    checkout.write("addons/python/compiler/__main__.py", COMPILER)


def png(grey):
    """A picture of one pixel."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes([0, grey])))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def png_size(file):
    return struct.unpack(">II", file.read_bytes()[16:24])
