@tool
extends EditorImportPlugin
## Imports a .py file as a one-line script that extends its compiled class.

const Compiler = preload("compiler.gd")


func _get_importer_name() -> String:
	return "python.script"


func _get_visible_name() -> String:
	return "Python Script"


func _get_recognized_extensions() -> PackedStringArray:
	return ["py"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "GDScript"


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _get_import_order() -> int:
	return IMPORT_ORDER_DEFAULT


func _can_import_threaded() -> bool:
	return false


func _import(source: String, save_path: String, _options: Dictionary, _variants: Array[String], _made: Array[String]) -> Error:
	var compiled := Compiler.compiled_path(source)
	if not FileAccess.file_exists(compiled):
		# A scene that opened without this class would lose its connections and values when saved.
		return ERR_COMPILATION_FAILED
	var is_tool := FileAccess.get_file_as_string(compiled).get_slice("\n", 1) == "@tool"
	var script := GDScript.new()
	script.source_code = '%sextends "%s"\n' % ["@tool\n" if is_tool else "", compiled]
	return ResourceSaver.save(script, save_path + "." + _get_save_extension())
