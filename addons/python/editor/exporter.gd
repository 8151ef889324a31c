@tool
extends EditorExportPlugin
## Compiles before an export, and packs only what the game needs of this addon.

const Layout = preload("layout.gd")

const ADDON := "res://addons/python/"
const RUNTIME := ADDON + "runtime/"

## Builds, and returns the problems.
var _build: Callable
var _has_failed := false
var _target := ""
var _added: Array[String] = []


func _init(build: Callable) -> void:
	_build = build


## Plugins are asked in order of name, and the one named GDScript would take our scripts first.
func _get_name() -> String:
	return "Compiled Python"


func _export_begin(_features: PackedStringArray, _is_debug: bool, path: String, _flags: int) -> void:
	var problems: PackedStringArray = _build.call()
	_has_failed = not problems.is_empty()
	_target = path
	_added.clear()
	if _has_failed:
		var message := "Nothing was exported, because the Python did not compile.\n" + "\n".join(problems)
		get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Python", message)
		return
	# The editor does not follow the dependencies of a selection's scripts, nor know of a folder just made.
	var is_selection := get_export_preset().get_export_filter() != EditorExportPreset.EXPORT_ALL_RESOURCES
	for script in Layout.files_under(Layout.COMPILED, ["gd"]) + Layout.files_under(RUNTIME, ["gd"]):
		if is_selection or Layout.is_unlisted(script):
			_added.append(script)
			add_file(script, FileAccess.get_file_as_bytes(script), false)


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	var is_needed := path.ends_with(".gd") and (path.begins_with(RUNTIME) or path.begins_with(Layout.COMPILED))
	var is_ours := path.begins_with(ADDON) or path.begins_with(Layout.COMPILED)
	if _has_failed or path in _added or (is_ours and not is_needed):
		skip()


## A plugin cannot stop an export, so a failed one is left empty and then removed.
func _export_end() -> void:
	if not _has_failed:
		return
	for made: String in [_target, _target.get_basename() + ".pck"]:
		if FileAccess.file_exists(made):
			DirAccess.remove_absolute(made)
	# An export from the command line would go on to exit with 0.
	if DisplayServer.get_name() == "headless":
		Engine.get_main_loop().quit.call_deferred(1)
