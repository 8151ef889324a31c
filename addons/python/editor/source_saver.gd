@tool
extends ResourceFormatSaver
## Puts the .py in place of its compiled script in whatever is about to be saved, then leaves the saving to the engine.
##
## The inspector's "New PyDrink" attaches the compiled script, because that is the one with the class name.

signal saving

const Layout = preload("layout.gd")
const ScriptState = preload("script_state.gd")

const CUSTOM_TYPE := &"_custom_type_script"

var _was_asked := false


## Safe to repeat, and it has to be: the editor drops scripted savers whenever a class name changes.
func install() -> void:
	if not _is_installed():
		ResourceSaver.add_resource_format_saver(self, true)


func uninstall() -> void:
	if _is_installed():
		ResourceSaver.remove_resource_format_saver(self)


## Setting a static variable marks a script as edited, and the editor saves whatever is marked along with a scene.
## Saving a script would drop this saver and put the decoys up, so the resources after it would name decoys.
## Nothing is lost: the script editor saves its own tabs afterwards.
func spare_scripts() -> void:
	var in_tabs := EditorInterface.get_script_editor().get_open_scripts()
	for path in Layout.files_under("res://", ["gd"]):
		var script: Script = ResourceLoader.get_cached_ref(path)
		if script == null or not EditorInterface.is_object_edited(script):
			continue
		if script in in_tabs or script.source_code == FileAccess.get_file_as_string(path):
			EditorInterface.set_object_edited(script, false)


func _is_installed() -> bool:
	_was_asked = false
	ResourceSaver.get_recognized_extensions(Resource.new())
	return _was_asked


func _get_recognized_extensions(_resource: Resource) -> PackedStringArray:
	_was_asked = true
	return []


func _recognize(resource: Resource) -> bool:
	return resource is not Script


func _recognize_path(_resource: Resource, path: String) -> bool:
	# What is saved there is on its way into an export, where the compiled script serves better.
	return path.get_extension() in ["tscn", "scn", "tres", "res"] and not path.begins_with("res://.godot/")


func _save(resource: Resource, _path: String, _flags: int) -> Error:
	saving.emit()
	_mend_resource(resource, {})
	return ERR_SKIP


func _set_uid(_path: String, _uid: int) -> Error:
	return ERR_SKIP


func _mend_resource(resource: Resource, visited: Dictionary) -> void:
	if resource in visited:
		return
	visited[resource] = true
	if Layout.is_compiled(resource.get_script()):
		var python := _python_for(resource.get_script())
		ScriptState.new(resource).put_back(python)
		resource.remove_meta(CUSTOM_TYPE)
	for property in resource.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE and property.type in [TYPE_NIL, TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY]:
			var value: Variant = resource.get(property.name)
			var mended: Variant = _mended(value, visited)
			if not is_same(mended, value):
				resource.set(property.name, mended)


## `value` itself if it names no compiled script, or else a copy that does not.
func _mended(value: Variant, visited: Dictionary) -> Variant:
	if typeof(value) == TYPE_ARRAY:
		var items: Array = value.map(_mended.bind(visited))
		var is_clean := range(items.size()).all(func(index: int) -> bool: return is_same(items[index], value[index]))
		return value if is_clean and not Layout.is_compiled(value.get_typed_script()) else items
	if typeof(value) == TYPE_DICTIONARY:
		var items: Array = value.values()
		var mended: Array = _mended(items, visited)
		if is_same(mended, items):
			return value
		var copy := {}
		for key: Variant in value:
			copy[key] = mended[copy.size()]
		return copy
	if is_instance_valid(value) and Layout.is_compiled(value):
		return _python_for(value)
	if is_instance_valid(value) and value is Resource and value is not Script and value.is_built_in():
		_mend_resource(value, visited)
	return value


func _python_for(compiled: Script) -> Script:
	var source := Layout.source_path(compiled.resource_path)
	return load(source) if FileAccess.file_exists(source) else compiled
