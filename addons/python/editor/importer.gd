@tool
extends EditorImportPlugin
## Imports a .py file as a one-line script that extends its compiled class, or else the stand-in.
##
## The import never fails: the editor would not try again, and would empty a resource that it then saved.

const Layout = preload("layout.gd")
const StandIn = preload("stand_in.gd")

const NAME := "python.script"
const STAND_IN := "res://addons/python/editor/stand_in.gd"


static func one_liner(source: String) -> String:
	if not _can_use_compiled(source):
		return '# Imported.\n@tool\nextends "%s"\n%s' % [STAND_IN, StandIn.methods]
	var compiled := Layout.compiled_path(source)
	return '# Imported.\n%sextends "%s"\n' % ["@tool\n" if Layout.find_all("^(@tool)$", compiled) else "", compiled]


## Imports `source` now if its one-liner has changed, which it can without the file changing.
## The editor's own reimport cannot be asked for during a scan, and Play cannot wait for one.
static func bring_up_to_date(source: String) -> void:
	var data_folder := EditorInterface.get_editor_paths().get_project_settings_dir().get_base_dir()
	var imported := data_folder.path_join("imported/%s-%s.res" % [source.get_file(), source.md5_text()])
	var wanted := one_liner(source)
	if not FileAccess.file_exists(imported) or not _holds_text(imported, wanted):
		DirAccess.make_dir_recursive_absolute(imported.get_base_dir())
		_save(wanted, imported)
	var settings := ConfigFile.new()
	if settings.load(source + ".import") != OK or not settings.has_section_key("remap", "path"):
		settings.set_value("remap", "importer", NAME)
		settings.set_value("remap", "type", "GDScript")
		settings.set_value("remap", "path", imported)
		settings.set_value("remap", "valid", null)
		settings.save(source + ".import")


## Old output serves while a build fails, unless it lacks something that a scene may have stored.
static func _can_use_compiled(source: String) -> bool:
	var compiled := Layout.compiled_path(source)
	if not FileAccess.file_exists(compiled):
		return false
	var loaded: Script = ResourceLoader.get_cached_ref(source)
	if not StandIn.is_needed or (loaded and loaded.get_base_script() != StandIn):
		return true
	var known := Layout.find_all("^(?:@export.* var|signal) (\\w+)", compiled)
	var declared := Layout.find_all(StandIn.EXPORT, source) + Layout.find_all(StandIn.SIGNAL, source)
	var bases := Layout.find_all('^extends "(.+)"$', compiled).map(Layout.source_path)
	return declared.all(known.has) and bases.all(_can_use_compiled)


## Looks at the bytes, because loading a script would run it.
static func _holds_text(file: String, text: String) -> bool:
	return text.to_utf8_buffer().hex_encode() in FileAccess.get_file_as_bytes(file).hex_encode()


static func _save(code: String, path: String) -> Error:
	var script := GDScript.new()
	script.source_code = code
	return ResourceSaver.save(script, path)


func _get_importer_name() -> String:
	return NAME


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
	return _save(one_liner(source), save_path + "." + _get_save_extension())
