@tool
extends EditorExportPlugin
## Stops an export while a table is refused, which would otherwise ship its last good text in silence.

const Tables = preload("tables.gd")

var _problem := ""
var _target := ""


func _get_name() -> String:
	return "Checked translations"


func _export_begin(_features: PackedStringArray, _is_debug: bool, path: String, _flags: int) -> void:
	_target = path
	_problem = Tables.read(Tables.FOLDER).problem
	if _problem:
		var message := "Nothing was exported. " + _problem
		get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Translations", message)


## A plugin cannot stop an export, so a failed one is removed.
func _export_end() -> void:
	if _problem.is_empty():
		return
	for made: String in [_target, _target.get_basename() + ".pck"]:
		if FileAccess.file_exists(made):
			DirAccess.remove_absolute(made)
	# An export from the command line would go on to exit with 0.
	if DisplayServer.get_name() == "headless":
		Engine.get_main_loop().quit.call_deferred(1)
