## What the files in commands/ share. Each of their methods is a command for `Game.ask`.
extends Node

var root: Window:
	get:
		return get_tree().root


## Each part of the path names a descendant of the part before it.
func _find(path: String) -> Node:
	var node: Node = root
	for part in path.split("/"):
		node = node.find_child(part, true, false)
	return node


func _in_window(x: float, y: float) -> Vector2:
	return root.get_final_transform() * Vector2(x, y)


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()
