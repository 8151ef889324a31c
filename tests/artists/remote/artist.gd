@tool
extends "hands.gd"
## What an artist does in the editor. Edits are steps that can be undone, as the editor's own are.

const Contents = preload("contents.gd")
const Layout = preload("res://addons/python/editor/layout.gd")
const Review = preload("res://addons/workshop/review.gd")
const Plugin = preload("res://addons/workshop/plugin.gd")

var history := EditorInterface.get_editor_undo_redo()


func open(path: String) -> void:
	EditorInterface.open_scene_from_path(path)
	await frames(2)


func save() -> void:
	EditorInterface.save_scene_as(scene.scene_file_path, false)


func at(path: String) -> Node:
	return scene.get_node(path)


func change(object: Object, property: String, value: Variant) -> void:
	history.create_action("Set " + property, UndoRedo.MERGE_DISABLE, object)
	history.add_do_property(object, property, value)
	history.add_undo_property(object, property, object.get(property))
	history.commit_action()


func add(path: String, parent: Node, spot := Vector3.ZERO) -> Node3D:
	var node: Node3D = load(path).instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
	node.position = spot
	history.create_action("Instantiate", UndoRedo.MERGE_DISABLE, parent)
	history.add_do_method(parent, "add_child", node, true)
	history.add_do_method(node, "set_owner", scene)
	history.add_do_reference(node)
	history.add_undo_method(parent, "remove_child", node)
	history.commit_action()
	return node


func delete(node: Node) -> void:
	history.create_action("Delete", UndoRedo.MERGE_DISABLE, scene)
	history.add_do_method(node.get_parent(), "remove_child", node)
	history.add_undo_method(node.get_parent(), "add_child", node)
	history.add_undo_method(node.get_parent(), "move_child", node, node.get_index())
	history.add_undo_method(node, "set_owner", scene)
	history.add_undo_reference(node)
	history.commit_action()


func undo_all() -> void:
	# An edit to a resource file is in the global history.
	for id: int in [history.get_object_history_id(scene), EditorUndoRedoManager.GLOBAL_HISTORY]:
		var steps := history.get_history_undo_redo(id)
		while steps.has_undo():
			steps.undo()
		history.clear_history(id)


## Long enough for the workshop to have looked at the scene again.
func pause() -> void:
	await frames()
	await tree.create_timer(Plugin.SECONDS_BETWEEN_LOOKS * 1.1).timeout
	await frames()


## The tooltip of each warning sign in the Scene dock, by its row's name.
func warning_signs() -> Dictionary:
	var signs := {}
	# Searching the whole editor takes longer than opening a small scene.
	if not tree.has_meta(&"scene_dock"):
		tree.set_meta(&"scene_dock", part(tree.root, "SceneTreeDock"))
	var dock := part(tree.get_meta(&"scene_dock"), "SceneTreeEditor")
	for editor: Control in tree.get_meta(&"scene_dock").find_children("", "SceneTreeEditor", true, false):
		if editor.is_visible_in_tree():
			dock = editor
	var item: TreeItem = part(dock, "Tree").get_root()
	while item:
		for button in item.get_button_count(0):
			var tooltip := item.get_button_tooltip_text(0, button)
			if tooltip.begins_with("Node configuration warning"):
				signs[item.get_text(0)] = " ".join(tooltip.get_slice(":\n", 1).replace("\n", " ").split(" ", false))
		item = item.get_next_in_tree()
	return signs


## Waits for the dock to show that many, but not for ever.
func signs(expected: int) -> Dictionary:
	for attempt in 30:
		await pause()
		if warning_signs().size() == expected:
			break
	return warning_signs()


func mistakes() -> Array:
	return Review.mistakes_in(scene).map(func(found: Variant) -> String: return "%s: %s" % [found.node.name, found.text])


## Opens a scene, looks it over, saves it and closes it. Gives a line for each fault.
func visit(path: String) -> Array:
	var before := Contents.of(path)
	await open(path)
	var faults := mistakes()
	var shown := warning_signs()
	for row_name: String in shown:
		faults.append("%s has a warning sign: %s" % [row_name, shown[row_name]])
	if scene is Control and scene.get_child_count() > 0 and not scene.theme:
		faults.append("%s needs assets/theme.tres, to look as it does in the game" % scene.name)
	var key := RegEx.create_from_string("^[A-Z]+(_[A-Z]+)+$")
	for node: Node in [scene] + Array(scene.find_children("*", "", true, false)):
		if node.owner == scene and _has_default_name(node):
			faults.append("%s needs a name of its own" % scene.get_path_to(node))
		if key.search(_text_of(node)):
			faults.append("%s shows the key %s" % [scene.get_path_to(node), node.text])
	save()
	EditorInterface.close_scene()
	return faults + Contents.changes(before, Contents.of(path))


func exported_fields() -> Array:
	var fields := []
	for source in Layout.sources():
		var lines := FileAccess.get_file_as_string(Layout.compiled_path(source)).split("\n")
		for index in lines.size():
			if lines[index].begins_with("@export"):
				var declaration := lines[index].get_slice(" var ", 1)
				var is_number := declaration.get_slice(" ", 1) in ["int", "float"]
				fields.append({
					name = "%s %s" % [source.trim_prefix("res://"), declaration.get_slice(":", 0)],
					tooltip = lines[index - 1].trim_prefix("## ") if lines[index - 1].begins_with("## ") else "",
					lacks_range = is_number and lines[index].begins_with("@export var"),
				})
	return fields


func _has_default_name(node: Node) -> bool:
	var stem := String(node.name).rstrip("0123456789")
	return stem == node.get_class() and (stem.ends_with("D") or stem.ends_with("Container") or stem in ["Node", "Control"] or stem != node.name)


func _text_of(node: Node) -> String:
	return node.atr(node.text) if node is Label or node is Button or node is Label3D else ""


## Stands in for an export from a modelling program: a ball with a material of its own for each colour.
func export_ball(file: String, rings: int, colours: Array[Color]) -> void:
	var model := Node3D.new()
	for colour in colours:
		var ball := SphereMesh.new()
		ball.rings = rings
		ball.radial_segments = rings
		ball.material = StandardMaterial3D.new()
		ball.material.albedo_color = colour
		var piece := MeshInstance3D.new()
		piece.mesh = ball
		piece.position.y = 0.5 + model.get_child_count()
		model.add_child(piece, true)
		piece.owner = model
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	document.append_from_scene(model, state)
	document.write_to_filesystem(state, file)
	model.free()


## Returns to the editor from another program, and waits for it to import what that wrote.
func pick_up_changes() -> void:
	come_back()
	await EditorInterface.get_resource_filesystem().resources_reimported
	await frames()


## Presses F6, and waits for the game to end.
func play_alone(path: String) -> void:
	await open(path)
	EditorInterface.play_current_scene()
	while EditorInterface.is_playing_scene():
		await tree.create_timer(0.1).timeout
