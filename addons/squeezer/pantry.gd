@tool
extends RefCounted
## Keeps what one export has squeezed for the next, which then takes a third of the time.

const FOLDER := "res://.godot/squeezed/"
## Saving a text resource consults its scripts, its shaders and the ids of whatever it names.
const CONSULTED := ["gd", "gdshader", "gdshaderinc", "godot", "import", "tres", "tscn", "uid"]

var _used := {}
var _method := _fingerprint("res://addons/squeezer") + str(Engine.get_version_info())
var _project := _fingerprint("res://")


## What `squeeze` makes of that file. It is called only if something that bears on the result has changed.
func fetch(source: String, is_text: bool, squeeze: Callable) -> PackedByteArray:
	var level: int = ProjectSettings.get_setting("compression/formats/zstd/compression_level")
	var jar := str([source, _project if is_text else FileAccess.get_md5(source), _method, level]).md5_text()
	_used[jar] = true
	if FileAccess.file_exists(FOLDER + jar):
		return FileAccess.get_file_as_bytes(FOLDER + jar)
	var contents: PackedByteArray = squeeze.call()
	if not contents.is_empty():
		_store(jar, contents)
	return contents


func throw_out_unused() -> void:
	if DirAccess.dir_exists_absolute(FOLDER):
		for jar in DirAccess.get_files_at(FOLDER):
			if jar not in _used:
				DirAccess.remove_absolute(FOLDER + jar)


## By renaming, so that an interrupted export leaves no half of a file for the next.
func _store(jar: String, contents: PackedByteArray) -> void:
	DirAccess.make_dir_recursive_absolute(FOLDER)
	var draft := "%sdraft%d" % [FOLDER, OS.get_process_id()]
	var file := FileAccess.open(draft, FileAccess.WRITE)
	if file != null and file.store_buffer(contents):
		file.close()
		if FileAccess.get_size(draft) == contents.size():
			DirAccess.rename_absolute(draft, FOLDER + jar)


static func _fingerprint(folder: String) -> String:
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return ""
	var parts := []
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in CONSULTED:
			parts.append(file + FileAccess.get_md5(folder.path_join(file)))
	for inner in DirAccess.get_directories_at(folder):
		var contents := "" if inner.begins_with(".") else _fingerprint(folder.path_join(inner))
		if contents:
			parts.append(inner + contents)
	return str(parts).md5_text() if parts else ""
