@tool
extends RefCounted
## Where a project's Python is, and where the compiler puts what it makes of it.

const COMPILED := "res://compiled/"


static func is_python(script: Variant) -> bool:
	return script is Script and script.resource_path.ends_with(".py")


static func is_compiled(script: Variant) -> bool:
	return script is Script and script.resource_path.begins_with(COMPILED)


## Whether the editor's file list has yet to hear of a file.
static func is_unlisted(path: String) -> bool:
	return EditorInterface.get_resource_filesystem().get_file_type(path).is_empty()


static func compiled_path(source: String) -> String:
	return COMPILED + source.trim_prefix("res://").trim_suffix(".py").trim_suffix("/__init__") + ".gd"


static func source_path(compiled: String) -> String:
	var stem := "res://" + compiled.trim_prefix(COMPILED).trim_suffix(".gd")
	return stem + (".py" if FileAccess.file_exists(stem + ".py") else "/__init__.py")


## The files that the compiler reads. This asks the disk, because the editor's list may be a scan behind.
static func sources() -> Array[String]:
	return files_under("res://", ["py"]).filter(_is_imported)


static func files_under(folder: String, extensions: Array[String]) -> Array[String]:
	var found: Array[String] = []
	var is_ignored := [".gdignore", "pyvenv.cfg"].map(folder.path_join).any(FileAccess.file_exists)
	if is_ignored or not DirAccess.dir_exists_absolute(folder):
		return found
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in extensions and not file.begins_with("."):
			found.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			found.append_array(files_under(folder.path_join(inner), extensions))
	return found


## The first group of each match of `pattern` in a file, which need not exist.
static func find_all(pattern: String, file: String) -> Array:
	var text := FileAccess.get_file_as_string(file) if FileAccess.file_exists(file) else ""
	var matches := RegEx.create_from_string("(?m)" + pattern).search_all(text)
	return matches.map(func(found: RegExMatch) -> String: return found.get_string(1))


static func _is_imported(source: String) -> bool:
	return find_all('^importer="(skip|keep)"', source + ".import").is_empty()
