@tool
extends RefCounted
## Runs the compiler, and shows in the Output panel what it refused.

const Layout = preload("layout.gd")

const ENTRY := "res://addons/python/compiler/from_editor.py"
## The compiler's exit statuses for a failure that it has explained.
const EXPLAINED := [1, 2]
const NO_PYTHON := (
	"Python scripts cannot be compiled: found no Python 3.11+ with mypy. In the project's folder, run "
	+ "`python3 -m venv .venv` and `.venv/bin/pip install -r addons/python/requirements.txt` "
	+ "(on Windows, `.venv\\Scripts\\pip`), or set GODOT_PYTHON. "
	+ "Until then scenes can be edited and saved, but not played."
)

## What went wrong in the last build, a line each. Empty if nothing did.
var problems: PackedStringArray

var _built_from := ""


static func find_python() -> String:
	var candidates := [OS.get_environment("GODOT_PYTHON"), "res://.venv/bin/python", "res://.venv/Scripts/python.exe"]
	for candidate: String in candidates:
		if candidate and FileAccess.file_exists(candidate):
			return ProjectSettings.globalize_path(candidate)
	return ""


func lacks_python() -> bool:
	return NO_PYTHON in problems


func has_new_sources() -> bool:
	return _fingerprint() != _built_from


## Brings the compiled scripts up to date. The same problems are not shown twice, unless `insist` is set.
func build(insist: bool) -> void:
	var found := _run()
	_built_from = _fingerprint()
	if insist or found != problems:
		for problem in found:
			printerr(problem)
	if problems and not found:
		print("The Python scripts compile again.")
	problems = found


func _run() -> PackedStringArray:
	var python := find_python()
	if python.is_empty():
		return [NO_PYTHON]
	var project := ProjectSettings.globalize_path("res://").trim_suffix("/")
	var arguments := ["-X", "utf8", ProjectSettings.globalize_path(ENTRY), project, OS.get_executable_path()]
	var output := []
	var status := OS.execute(python, arguments, output, true)
	if status == 0:
		return []
	var report := "".join(output).replace("\r", "").split("\n", false)
	return report if report and status in EXPLAINED else PackedStringArray([NO_PYTHON])


## By content, because the engine tells a file's age only to the second.
func _fingerprint() -> String:
	var parts := PackedStringArray()
	for source in Layout.sources():
		parts.append("%s %s %s" % [source, FileAccess.get_md5(source), FileAccess.file_exists(Layout.compiled_path(source))])
	return "\n".join(parts)
