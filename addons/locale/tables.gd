@tool
extends RefCounted
## Finds the tables, and reads them by running reader/, so that the engine sees what `run.py` sees.

const FOLDER := "res://locale"
const READER := "res://addons/locale/reader"
const PYTHONS := ["res://.venv/bin/python", "res://.venv/Scripts/python.exe", "python3", "python"]
const NO_PYTHON := "Translations cannot be read: found no Python 3.11+. Run `run.py` once, or set GODOT_PYTHON."
## A file past this is far over the reader's limit, and is not worth a checksum.
const HUGE := 16 << 20


static func paths(folder := FOLDER) -> Array[String]:
	var found: Array[String] = []
	if DirAccess.dir_exists_absolute(folder):
		for file in DirAccess.get_files_at(folder):
			if file.get_extension().to_lower() == "csv" and not (file.begins_with(".") or file.begins_with("~$")):
				found.append(folder.path_join(file))
	return found


## Reads a table or a folder. Gives `texts` by language and key, and a `problem` that is empty if all is well.
static func read(path: String) -> Dictionary:
	var arguments := [READER.path_join("from_engine.py"), path].map(ProjectSettings.globalize_path)
	for python: String in [OS.get_environment("GODOT_PYTHON")] + PYTHONS:
		if python.is_empty() or (python.is_absolute_path() and not FileAccess.file_exists(python)):
			continue
		var output := []
		if OS.execute(ProjectSettings.globalize_path(python), arguments, output) == 0:
			return JSON.parse_string(output[0])
	return {"texts": {}, "problem": NO_PYTHON}


## By content, because the engine tells a file's age only to the second.
static func checksum(path: String) -> String:
	var size := FileAccess.get_size(path)
	return str(size) if size > HUGE else FileAccess.get_md5(path)


## What the last import made of a table. Empty if there has been none.
static func imported(path: String) -> Dictionary:
	var record := ConfigFile.new()
	if record.load(path + ".import") != OK or record.get_value("remap", "type", "") != "JSON":
		return {}
	var saved: String = record.get_value("remap", "path", "")
	if not FileAccess.file_exists(saved):
		return {}
	return ResourceLoader.load(saved, "", ResourceLoader.CACHE_MODE_IGNORE).data


## Whether the import is of this very file, and went well.
static func is_current(path: String) -> bool:
	var table := imported(path)
	return not table.is_empty() and table.problem.is_empty() and table.checksum == checksum(path)
