@tool
extends EditorImportPlugin
## Imports a table as a JSON resource, whose `data.texts` holds its cells by language and key.
##
## A refusal is reported, but the import never fails: the editor would not try again once the table is mended.

const Tables = preload("tables.gd")


## Has the editor import again any table that the stock importer, another reader or a refusal left behind.
static func forget_stale_imports() -> void:
	var reader := _reader_checksum()
	for path in Tables.paths():
		var is_stale: bool = not Tables.is_current(path) or Tables.imported(path).reader != reader
		if is_stale and FileAccess.file_exists(path + ".import"):
			var record := ConfigFile.new()
			record.load(path + ".import")
			for leftover: String in record.get_value("deps", "files", []) + [path + ".import"]:
				DirAccess.remove_absolute(leftover)


static func _reader_checksum() -> String:
	var sources := Array(DirAccess.get_files_at(Tables.READER)).map(Tables.READER.path_join)
	return "".join(sources.map(FileAccess.get_md5)).md5_text()


func _get_importer_name() -> String:
	return "locale.table"


func _get_visible_name() -> String:
	return "Translators' Table"


func _get_recognized_extensions() -> PackedStringArray:
	return ["csv"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "JSON"


## Above the stock importer, which misreads most of what spreadsheets save.
func _get_priority() -> float:
	return 2.0


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _can_import_threaded() -> bool:
	return false


func _import(source: String, save_path: String, _options: Dictionary, _variants: Array[String], _made: Array[String]) -> Error:
	var saved := save_path + "." + _get_save_extension()
	var table := Tables.read(source)
	if table.problem:
		push_error(table.problem)
		if FileAccess.file_exists(saved):
			table.texts = ResourceLoader.load(saved, "", ResourceLoader.CACHE_MODE_IGNORE).data.texts
	table.checksum = Tables.checksum(source)
	table.reader = _reader_checksum()
	var resource := JSON.new()
	resource.data = table
	return ResourceSaver.save(resource, saved)
