@tool
extends RefCounted
## Everything that a scene's or a resource's file gives the game, whatever its order and its ids.

## The inspector's way to set the anchors, which are compared in their own right.
const DERIVED := ["anchors_preset"]


static func of(path: String) -> Dictionary:
	var resource := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	var facts := {}
	if resource is not PackedScene:
		_describe(resource, path, null, facts)
		return facts
	var root: Node = resource.instantiate()
	var state: SceneState = resource.get_state()
	var listed := range(state.get_node_count()).map(func(index: int) -> Node: return root.get_node(state.get_node_path(index)))
	for node: Node in [root] + Array(root.find_children("*", "", true, true)):
		if node.owner == root or node in listed:
			_describe_node(node, root, facts)
	root.free()
	return facts


static func changes(before: Dictionary, after: Dictionary) -> Array:
	var changed := before.merged(after).keys().filter(func(place: String) -> bool: return before.get(place) != after.get(place))
	return changed.map(func(place: String) -> String: return "saving turned %s from %s to %s" % [place, before.get(place), after.get(place)])


static func _describe_node(node: Node, root: Node, facts: Dictionary) -> void:
	var place := String(root.get_path_to(node))
	var groups := Array(node.get_groups()).map(func(group: StringName) -> String: return group)
	groups.sort()
	facts[place] = str([node.get_class(), node.get_index(), node.scene_file_path, groups])
	_describe(node, place, root, facts)
	for declared in node.get_signal_list():
		for link in node.get_signal_connection_list(declared.name):
			if link.flags & CONNECT_PERSIST:
				var target := "%s.%s" % [root.get_path_to(link.callable.get_object()), link.callable.get_method()]
				facts["%s.%s to %s" % [place, declared.name, target]] = str([link.flags, link.callable.get_bound_arguments()])


static func _describe(object: Object, place: String, root: Node, facts: Dictionary) -> void:
	for property in object.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE and property.name not in DERIVED:
			_describe_value(object.get(property.name), "%s:%s" % [place, property.name], root, facts)


static func _describe_value(value: Variant, place: String, root: Node, facts: Dictionary) -> void:
	if value is Array or value is Dictionary:
		for key: Variant in value if value is Dictionary else range(value.size()):
			_describe_value(value[key], "%s[%s]" % [place, key], root, facts)
	elif value is Node:
		facts[place] = String(root.get_path_to(value))
	elif value is Script:
		facts[place] = value.source_code.md5_text()
	elif value is Resource and value.is_built_in() and ".glb" not in value.resource_path:
		_describe(value, place, root, facts)
	elif value is Resource:
		facts[place] = value.resource_path
	else:
		facts[place] = str(value)
