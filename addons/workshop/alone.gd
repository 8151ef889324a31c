@tool
extends RefCounted
## What F6 runs. A scene with no camera and no services would be a grey window, or a page of errors.

const VIEWER := "res://addons/workshop/viewer.tscn"
## On a scene's root: the scene that runs in its place. Scenes that inherit it do not follow.
const PLAYED_IN := &"metadata/played_in"


static func scene_to_run(path: String) -> String:
	var scene: PackedScene = load(path)
	var state := scene.get_state()
	for index in state.get_node_property_count(0):
		if state.get_node_property_name(0, index) == PLAYED_IN:
			return state.get_node_property_value(0, index)
	var root := scene.instantiate()
	var has_camera := not root.find_children("", "Camera3D", true, false).is_empty()
	root.free()
	return path if has_camera else VIEWER
