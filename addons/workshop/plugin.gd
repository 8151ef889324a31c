@tool
extends EditorPlugin
## Makes the open scene look as it does in the game, and keeps its warnings up to date while it is edited.

const Alone = preload("alone.gd")
const Lookalike = preload("lookalike.gd")
const Review = preload("review.gd")

const SECONDS_BETWEEN_LOOKS := 0.4

var _lookalike := Lookalike.new()
var _timer := Timer.new()
var _last_outline := 0
var _is_stale := true


func _enter_tree() -> void:
	add_child(_lookalike)
	add_child(_timer)
	_timer.timeout.connect(_catch_up)
	_timer.start(SECONDS_BETWEEN_LOOKS)
	var files := EditorInterface.get_resource_filesystem()
	for changed: Signal in [get_undo_redo().history_changed, get_undo_redo().version_changed, files.filesystem_changed]:
		changed.connect(_go_stale)
	files.resources_reimported.connect(_go_stale.unbind(1))
	scene_changed.connect(_refresh.unbind(1))
	scene_saved.connect(_lookalike.forget_light_of)


func _run_scene(scene: String, arguments: PackedStringArray) -> PackedStringArray:
	var path := ResourceUID.ensure_path(scene)
	var chosen := Alone.scene_to_run(path) if path else path
	# The engine runs the last scene that it is given, and the viewer shows the first.
	return arguments if chosen == path else PackedStringArray(["--scene", chosen]) + arguments


func _go_stale() -> void:
	_is_stale = true


func _catch_up() -> void:
	var is_dragging := Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT)
	if is_dragging or EditorInterface.get_resource_filesystem().is_scanning():
		return
	if _is_stale or _outline() != _last_outline:
		_refresh()


func _refresh() -> void:
	var scene := EditorInterface.get_edited_scene_root()
	_lookalike.dress(scene)
	if scene:
		Review.show_warnings(scene)
	_is_stale = false
	_last_outline = _outline()


## Changes with edits that leave no step to undo, such as a reimported model.
func _outline() -> int:
	var scene := EditorInterface.get_edited_scene_root()
	var nodes: Array = scene.find_children("", "Node3D", true, false) if scene else []
	return nodes.map(func(node: Node3D) -> Array: return [node.get_instance_id(), node.name, node.position, node.basis]).hash()
