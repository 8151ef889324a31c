@tool
extends RefCounted
## What a request extends: the things that a user does in the editor.

var tree: SceneTree = Engine.get_main_loop()
var scene: Node:
	get: return EditorInterface.get_edited_scene_root()


func frames(count := 3) -> void:
	for frame in count:
		await tree.process_frame


func come_back() -> void:
	tree.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_IN)


func inspect(object: Object) -> void:
	EditorInterface.inspect_object(object)
	await frames()


## The inspector's row for a property of the inspected object.
func row(property: String) -> EditorProperty:
	for found: EditorProperty in EditorInterface.get_inspector().find_children("", "EditorProperty", true, false):
		if found.get_edited_property() == property:
			return found
	return null


func part(whole: Node, type: String) -> Node:
	return whole.find_children("", type, true, false).front()


func visible_code() -> CodeEdit:
	var tab := EditorInterface.get_script_editor().get_current_editor()
	return tab.find_children("", "CodeEdit", true, false).filter(func(code: CodeEdit) -> bool: return code.visible).front()


func output_panel() -> String:
	return part(part(tree.root, "EditorLog"), "RichTextLabel").get_parsed_text()


func play() -> bool:
	EditorInterface.play_main_scene()
	var has_started := EditorInterface.is_playing_scene()
	while EditorInterface.is_playing_scene():
		await tree.process_frame
	return has_started
