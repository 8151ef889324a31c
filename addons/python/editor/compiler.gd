@tool
extends RefCounted
## Runs the compiler, and makes the editor see what it wrote.

const COMPILED := "res://compiled/"
const FAILURE := COMPILED + "failure.json"
const NO_PYTHON := (
	"Python scripts cannot be compiled: there is no Python with mypy for this project. "
	+ "Close the editor and run `python3 run.py edit`, or make a virtual environment at res://.venv "
	+ "and install addons/python/requirements.txt into it. Until then, scenes that use new Python scripts stay closed."
)

var _last_report := ""


static func compiled_path(source: String) -> String:
	return COMPILED + source.trim_prefix("res://").trim_suffix(".py").trim_suffix("/__init__") + ".gd"


static func source_path(compiled: String) -> String:
	return "res://" + compiled.trim_prefix(COMPILED).trim_suffix(".gd") + ".py"


static func find_python() -> String:
	var candidates := [OS.get_environment("GODOT_PYTHON"), "res://.venv/bin/python", "res://.venv/Scripts/python.exe"]
	for candidate: String in candidates:
		if candidate and FileAccess.file_exists(candidate):
			return ProjectSettings.globalize_path(candidate)
	return ""


## Brings the compiled scripts up to date. A problem is reported once, unless `insist` is set.
func build(insist := false) -> bool:
	var report := _run_compiler()
	if report and (insist or report != _last_report):
		for line in report.split("\n", false):
			printerr(line.strip_edges())
	_last_report = report
	if report.is_empty():
		_reload_changed(COMPILED)
	return report.is_empty()


func _run_compiler() -> String:
	var python := find_python()
	if python.is_empty():
		return NO_PYTHON
	var project := ProjectSettings.globalize_path("res://")
	var entry := project.path_join("addons/python/compiler/from_editor.py")
	var output := []
	var status := OS.execute(python, ["-X", "utf8", entry, project, OS.get_executable_path()], output, true)
	if status == 0:
		return ""
	return NO_PYTHON if status != 1 and status != 2 else "".join(output)


## A scan does not reload a script that is in use; setting its source does, and keeps its instances' values.
func _reload_changed(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		var script: GDScript = ResourceLoader.get_cached_ref(path) if file.ends_with(".gd") else null
		if script and script.source_code != FileAccess.get_file_as_string(path):
			script.source_code = FileAccess.get_file_as_string(path)
			script.reload(true)
	for inner in DirAccess.get_directories_at(folder):
		_reload_changed(folder.path_join(inner))
