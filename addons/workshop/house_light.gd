@tool
extends RefCounted
## The room's light, for a scene that has none of its own.

const ROOM := "res://scenes/cafe/room.tscn"


static func is_needed_by(scene: Node) -> bool:
	return scene is Node3D and scene.find_children("", "WorldEnvironment", true, false).is_empty()


static func copy() -> Node3D:
	var room: Node = load(ROOM).instantiate()
	var light := Node3D.new()
	light.name = "HouseLight"
	for kind: String in ["WorldEnvironment", "Light3D"]:
		for source in room.find_children("", kind, true, true):
			light.add_child(source.duplicate())
	room.free()
	return light
