@tool
extends EditorExportPlugin
## Hands a web export to tools/web once the editor has written it.

const Compiler = preload("../python/editor/compiler.gd")

const ENTRY := "res://tools/web/from_editor.py"

var _page := ""


func _get_name() -> String:
	return "Web page"


func _export_begin(features: PackedStringArray, _is_debug: bool, path: String, _flags: int) -> void:
	var is_page := "web" in features and path.get_extension() == "html"
	_page = ProjectSettings.globalize_path(path if path.is_absolute_path() else "res://" + path) if is_page else ""


func _export_end() -> void:
	# Without a pack the export has already failed, and said why.
	if _page.is_empty() or not FileAccess.file_exists(_page.get_basename() + ".pck"):
		return
	var output := []
	var arguments := ["-X", "utf8", ProjectSettings.globalize_path(ENTRY), _page]
	if OS.execute(Compiler.find_python(), arguments, output, true) != 0:
		_fail("".join(output).strip_edges())


## A plugin cannot stop an export, so the unfinished page is removed.
func _fail(reason: String) -> void:
	DirAccess.remove_absolute(_page)
	var message := "The page could not be finished. " + reason
	get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Web page", message)
	if DisplayServer.get_name() == "headless":
		Engine.get_main_loop().quit.call_deferred(1)
