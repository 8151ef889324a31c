@tool
extends Object
## Takes the place of a class that has not been compiled, so that saving a scene loses nothing.
##
## It keeps whatever is assigned to a name that some Python file exports, and has every signal that one declares.

const Layout = preload("layout.gd")

const EXPORT := "^\\s+(\\w+)[^=\\n]*=[\\s(]*(?:godot\\.)?export\\("
const LIST_EXPORT := EXPORT + "\\s*list\\b"
const SIGNAL := "^\\s+(\\w+)[^=\\n]*=[\\s(]*(?:godot\\.)?signal\\("
const BOUND_METHOD := '^\\[connection .* method="(\\w+)".*binds='

## Whether the last build failed.
static var is_needed := false
## The ids of the objects that this script has been attached to.
static var wearers: Array[int] = []
## GDScript for the methods that scenes connect to with bound arguments, which the engine insists on.
static var methods := ""
static var _exports := []
static var _lists := []
static var _signals := []

var kept := {}
var lent_signals: Array[String] = []


static func learn_names(sources: Array[String]) -> void:
	for source in sources:
		_exports += Layout.find_all(EXPORT, source)
		_lists += Layout.find_all(LIST_EXPORT, source)
		_signals += Layout.find_all(SIGNAL, source)
	for scene in Layout.files_under("res://", ["tscn"]):
		for method: String in Layout.find_all(BOUND_METHOD, scene):
			var declaration := "func %s(..._arguments: Array) -> void: pass\n" % method
			if declaration not in methods and not ClassDB.class_has_method("Node", method):
				methods += declaration


func _init() -> void:
	if not Engine.is_editor_hint():
		var source: String = get_script().resource_path.trim_prefix("res://")
		printerr("PYTHON ERROR: %s:1: this was imported before it compiled; open the project in the editor" % source)
		OS.kill(OS.get_process_id())
	wearers.append(get_instance_id())
	for declared: String in _signals:
		if not has_signal(declared):
			add_user_signal(declared)
			lent_signals.append(declared)


func _set(property: StringName, value: Variant) -> bool:
	var is_ours := _is_among(_exports, property)
	if is_ours:
		kept[property] = value
	return is_ours


func _get(property: StringName) -> Variant:
	# A scene reads a list of nodes before it fills it.
	return kept.get(property, [] if _is_among(_lists, property) else null)


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	for property: StringName in kept:
		var value: Variant = kept[property]
		var entry := {name = property, type = typeof(value), usage = PROPERTY_USAGE_STORAGE}
		# Without these hints a scene would store a copy of a node, not the path to it.
		if _is_node(value):
			entry.hint = PROPERTY_HINT_NODE_TYPE
		elif value is Array and value.any(_is_node):
			entry.hint = PROPERTY_HINT_TYPE_STRING
			entry.hint_string = "%d/%d:Node" % [TYPE_OBJECT, PROPERTY_HINT_NODE_TYPE]
		properties.append(entry)
	return properties


func _is_node(value: Variant) -> bool:
	return is_instance_valid(value) and value is Node


func _is_among(names: Array, property: StringName) -> bool:
	return String(property) in names and not ClassDB.class_get_property_getter(get_class(), property)
