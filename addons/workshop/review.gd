@tool
extends RefCounted
## Gathers what is wrong with a scene, and puts each warning on the node that it is about.
##
## A tool script takes part with `find_mistakes()`, and shows warnings by returning its `warnings`.

const MOST_TRIANGLES := 1500


## Each entry has a `node` and a `text`.
static func mistakes_in(scene: Node) -> Array:
	var found := _over_budget(scene)
	for node in tools_with("find_mistakes", scene):
		found.append_array(node.find_mistakes())
	return found


static func show_warnings(scene: Node) -> void:
	var bearers := tools_with("_get_configuration_warnings", scene).filter(_can_bear.bind(scene))
	var wanted: Dictionary[Node, Array] = {}
	for mistake: Variant in mistakes_in(scene):
		var bearer: Node = mistake.node
		while bearer not in bearers and bearer != scene:
			bearer = bearer.get_parent()
		var prefix := "" if bearer == mistake.node else "%s: " % bearer.get_path_to(mistake.node)
		wanted.get_or_add(bearer, []).append(prefix + mistake.text)
	for bearer: Node in bearers:
		if bearer.warnings != wanted.get(bearer, []):
			bearer.warnings.assign(wanted.get(bearer, []))
			bearer.update_configuration_warnings()


## The editor runs no other script, though it says that they have their methods.
static func tools_with(method: StringName, scene: Node) -> Array[Node]:
	var nodes: Array[Node] = [scene]
	nodes.append_array(scene.find_children("*", "", true, false))
	return nodes.filter(func(node: Node) -> bool: return node.get_script() and node.get_script().is_tool() and node.has_method(method))


## Whether it has a place for warnings, and a row in the Scene dock.
static func _can_bear(node: Node, scene: Node) -> bool:
	return "warnings" in node and (node == scene or node.owner == scene or scene.is_editable_instance(node.owner))


static func _over_budget(scene: Node) -> Array:
	var triangles: Dictionary[Node, int] = {}
	for part: MeshInstance3D in scene.find_children("", "MeshInstance3D", true, false):
		if part.mesh is ArrayMesh:
			var model := part.owner if part.owner and not part.owner.scene_file_path.ends_with(".tscn") else part
			triangles[model] = triangles.get(model, 0) + _triangles_of(part.mesh)
	var found := []
	for model in triangles:
		if triangles[model] >= MOST_TRIANGLES:
			var file := model.scene_file_path.get_file() if model.scene_file_path else "Its mesh"
			found.append({node = model, text = "%s has %d triangles. Keep a model under %d." % [file, triangles[model], MOST_TRIANGLES]})
	return found


static func _triangles_of(mesh: ArrayMesh) -> int:
	var corners := 0
	for surface in mesh.get_surface_count():
		var indices := mesh.surface_get_array_index_len(surface)
		corners += indices if indices > 0 else mesh.surface_get_array_len(surface)
	@warning_ignore("integer_division")
	return corners / 3
