@tool
extends Logger
## Follows each of the engine's error reports with the line of Python that caused it.

const COMPILED := "res://compiled/"
const FAILURE := COMPILED + "failure.json"

## Called with each report, for a runner that stops at the first.
static var on_error: Callable
static var _installed: Logger


static func install() -> void:
	if _installed:
		return
	_installed = new()
	OS.add_logger(_installed)
	if FileAccess.file_exists(FAILURE) and not Engine.is_editor_hint():
		for refusal: String in JSON.parse_string(FileAccess.get_file_as_string(FAILURE)):
			printerr("PYTHON ERROR: " + refusal)
		printerr("The Python did not compile, so the game will not run its old scripts.")
		OS.kill(OS.get_process_id())


## A logger that outlives the script language crashes the engine on its way out.
static func uninstall() -> void:
	if _installed:
		OS.remove_logger(_installed)
		_installed = null


## "file.py:line" for a line of a compiled script, or "" for any other.
static func python_line(path: String, line: int) -> String:
	var lines := (_line_map(path) if path.begins_with(COMPILED) else "").split("|")
	return "%s:%s" % [lines[0], lines[line]] if line > 0 and line < lines.size() else ""


static func _line_map(path: String) -> String:
	var script: Script = ResourceLoader.get_cached_ref(path)
	var constants := script.get_script_constant_map() if script else {}
	for name: String in constants:
		if name.begins_with("PY_LINES"):
			return constants[name]
	# A script that is still running its top level is not in the cache yet.
	var source := FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else ""
	return str_to_var(source.substr(source.rfind(' = "') + 3)) if "PY_LINES" in source else ""


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	backtraces: Array[ScriptBacktrace]
) -> void:
	if error_type == ERROR_TYPE_WARNING:
		return
	var places := []
	for backtrace in backtraces:
		for frame in backtrace.get_frame_count():
			places.append(python_line(backtrace.get_frame_file(frame), backtrace.get_frame_line(frame)))
	places = (places if places else [python_line(file, line)]).filter(func(place: String) -> bool: return place != "")
	var report := rationale if rationale else code
	if places:
		report = "PYTHON ERROR: %s: %s" % [places[0], report]
		printerr("\n    called from ".join([report] + places.slice(1, 8)))
	if on_error.is_valid():
		on_error.call(report)
