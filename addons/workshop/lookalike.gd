@tool
extends Node
## Does to the open scene what the game does as it loads, but only in ways that are never saved.

const HouseLight = preload("house_light.gd")
const Review = preload("review.gd")

const SHADOWLESS := &"shadowless"

var _light: Node3D


func _exit_tree() -> void:
	_discard_light()


func dress(scene: Node) -> void:
	_switch_light(HouseLight.is_needed_by(scene))
	if scene:
		_match_shadows(scene, false)
		for node in Review.tools_with("preview", scene):
			node.preview()


func forget_light_of(saved_scene: String) -> void:
	if saved_scene == HouseLight.ROOM:
		_discard_light()


## It hangs beside the scene, where it also switches off the editor's preview sun, which burns pastels to white.
func _switch_light(is_on: bool) -> void:
	var viewport := EditorInterface.get_editor_viewport_2d()
	if is_on and not _light:
		_light = HouseLight.copy()
	if is_on and not _light.is_inside_tree():
		viewport.add_child(_light, false, INTERNAL_MODE_BACK)
	elif not is_on and _light and _light.is_inside_tree():
		viewport.remove_child(_light)


func _discard_light() -> void:
	if is_instance_valid(_light):
		_light.free()
	_light = null


func _match_shadows(node: Node, is_shadowless: bool) -> void:
	is_shadowless = is_shadowless or node.is_in_group(SHADOWLESS)
	if node is MeshInstance3D:
		var setting: int = RenderingServer.SHADOW_CASTING_SETTING_OFF if is_shadowless else node.cast_shadow
		RenderingServer.instance_geometry_set_cast_shadows_setting(node.get_instance(), setting)
	for child in node.get_children():
		_match_shadows(child, is_shadowless)
