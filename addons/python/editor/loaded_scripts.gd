@tool
extends RefCounted
## Updates the scripts that the editor has already loaded, which neither a scan nor a reimport does.

const Importer = preload("importer.gd")
const Layout = preload("layout.gd")
const ScriptState = preload("script_state.gd")
const StandIn = preload("stand_in.gd")


static func refresh(sources: Array[String]) -> void:
	var wanted: Dictionary[Script, String] = {}
	var visited := {}
	for source in sources:
		_add_compiled(Layout.compiled_path(source), wanted, visited)
	var recast: Array[Script] = []
	for source in sources:
		var script: Script = ResourceLoader.get_cached_ref(source)
		if script:
			wanted[script] = Importer.one_liner(source)
			if wanted[script] != script.source_code:
				recast.append(script)
	if wanted.keys().any(func(script: Script) -> bool: return script.source_code != wanted[script]):
		_reload(wanted, recast)


## All are reloaded, since a script bakes in its base's layout and its imports' constants.
## Those in `recast` change their kind (tool, plain or stand-in), which only a new instance follows.
static func _reload(wanted: Dictionary[Script, String], recast: Array[Script]) -> void:
	var detached: Dictionary[ScriptState, Script] = {}
	for object: Object in _objects_in_use() if recast else []:
		var script: Script = object.get_script()
		if script in recast:
			detached[ScriptState.new(object)] = script
	for script in wanted:
		script.source_code = wanted[script]
		# Or the next save of a scene would save this too.
		EditorInterface.set_object_edited(script, false)
	for script in wanted:
		script.reload(true)
	for state in detached:
		state.put_back(detached[state])
	for state in detached:
		state.wake()


## Adds a script after those that it names.
static func _add_compiled(path: String, wanted: Dictionary[Script, String], visited: Dictionary) -> void:
	if path in visited or not FileAccess.file_exists(path):
		return
	visited[path] = true
	for needed: String in Layout.find_all('"(%s[^"]+\\.gd)"' % Layout.COMPILED, path):
		_add_compiled(needed, wanted, visited)
	var script: Script = ResourceLoader.get_cached_ref(path)
	if script:
		wanted[script] = FileAccess.get_file_as_string(path)


static func _objects_in_use() -> Array:
	var found := {}
	StandIn.wearers.assign(StandIn.wearers.filter(is_instance_id_valid))
	_collect(StandIn.wearers.map(instance_from_id), found)
	_collect(EditorInterface.get_open_scene_roots(), found)
	_collect(Layout.files_under("res://", ["tres", "res"]).map(ResourceLoader.get_cached_ref), found)
	return found.keys()


static func _collect(value: Variant, found: Dictionary) -> void:
	if typeof(value) == TYPE_ARRAY:
		for item: Variant in value:
			_collect(item, found)
	elif is_instance_valid(value) and value not in found:
		found[value] = true
		if value is Node:
			_collect(value.get_children(), found)
		_collect(ScriptState.exported_values(value).values(), found)
