## Says when the first frame has been laid out. tools/bench/release.py adds it.
extends Node


func _process(_delta: float) -> void:
	if Engine.get_process_frames() == 1:
		print("FIRST_FRAME_AT ", Time.get_unix_time_from_system())
