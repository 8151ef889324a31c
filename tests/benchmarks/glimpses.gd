## Draws only now and then, so that a software renderer gets through a round. tools/bench/release.py adds it.
extends Node

const STRIDE := 80


func _process(_delta: float) -> void:
	RenderingServer.render_loop_enabled = Engine.get_process_frames() % STRIDE == 0
