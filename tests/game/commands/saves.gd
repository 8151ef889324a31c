## Stands in for the system's file dialog, which a test cannot work.
extends "../commands.gd"


## `mode` is "save" or "open". No paths means that the player cancelled.
func answer_file_dialog(mode: String, paths: Array) -> void:
	_find("Courier").call("_on_%s_answered" % mode, not paths.is_empty(), PackedStringArray(paths), 0)
