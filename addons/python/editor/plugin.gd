@tool
extends EditorPlugin
## Compiles the project's Python when the editor opens, when a file changes, and before Play or an export.

const Compiler = preload("compiler.gd")
const Decoys = preload("decoys.gd")
const Exporter = preload("exporter.gd")
const Importer = preload("importer.gd")
const Layout = preload("layout.gd")
const LoadedScripts = preload("loaded_scripts.gd")
const ScriptTabs = preload("script_tabs.gd")
const SourceSaver = preload("source_saver.gd")
const StandIn = preload("stand_in.gd")

const WARNING_RULES := "debug/gdscript/warnings/directory_rules"
const NO_WARNINGS := 0

var _compiler := Compiler.new()
var _importer := Importer.new()
var _exporter := Exporter.new(_build_for_export)
var _decoys := Decoys.new()
var _saver := SourceSaver.new()
var _tabs := ScriptTabs.new()
var _files := EditorInterface.get_resource_filesystem()
## The checksum of each compiled script, as the editor's file list last heard of it.
var _announced: Dictionary[String, String] = {}
var _unlisted: Array[String] = []
var _is_importing := false


func _enter_tree() -> void:
	for script in Layout.files_under(Layout.COMPILED, ["gd"]):
		_announced[script] = FileAccess.get_md5(script)
	_compile(false)
	add_import_plugin(_importer)
	add_export_plugin(_exporter)
	add_child(_tabs)
	_saver.install()
	_saver.saving.connect(_on_files_changed)
	_tabs.source_saved.connect(_catch_up, CONNECT_DEFERRED)
	_files.resources_reimporting.connect(_before_import.unbind(1))
	_files.resources_reimported.connect(_after_import.unbind(1))
	_files.script_classes_updated.connect(_decoys.put_up)
	_files.filesystem_changed.connect(_on_files_changed)
	_files.sources_changed.connect(_catch_up.unbind(1))
	_files.script_classes_updated.connect(_saver.install, CONNECT_DEFERRED)


func _exit_tree() -> void:
	_files.script_classes_updated.disconnect(_saver.install)
	_files.script_classes_updated.disconnect(_decoys.put_up)
	_decoys.take_down()
	_saver.uninstall()
	remove_export_plugin(_exporter)
	remove_import_plugin(_importer)


## mypy has already judged the Python. Warnings would only repeat that it was not written as GDScript.
func _enable_plugin() -> void:
	var rules: Dictionary = ProjectSettings.get_setting(WARNING_RULES).duplicate()
	rules[Layout.COMPILED.trim_suffix("/")] = NO_WARNINGS
	ProjectSettings.set_setting(WARNING_RULES, rules)


func _notification(what: int) -> void:
	# Python may have been installed while the user was away. The editor's own scan finds changed files.
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and _compiler.lacks_python():
		_compile(false)


## Called before every save and before Play.
func _apply_changes() -> void:
	_on_files_changed()
	_saver.install()
	_tabs.save_all()
	_saver.spare_scripts()


func _build() -> bool:
	_tabs.save_all()
	_compile(true)
	_catch_up()
	return _compiler.problems.is_empty()


func _build_for_export() -> PackedStringArray:
	_build()
	return _compiler.problems


func _before_import() -> void:
	_compile_changes()
	_is_importing = true
	_decoys.put_up()


func _after_import() -> void:
	_is_importing = false
	_decoys.take_down()


func _on_files_changed() -> void:
	if not _is_importing:
		_decoys.take_down()


func _catch_up() -> void:
	_compile_changes()
	if not _files.is_scanning():
		_announce_files()
	_on_files_changed()


func _compile_changes() -> void:
	if _compiler.has_new_sources():
		_compile(false)


func _compile(insist: bool) -> void:
	_decoys.take_down()
	_compiler.build(insist)
	var sources := Layout.sources()
	StandIn.is_needed = not _compiler.problems.is_empty()
	if StandIn.is_needed:
		StandIn.learn_names(sources)
	for source in sources:
		Importer.bring_up_to_date(source)
	LoadedScripts.refresh(sources)
	if _tabs.is_inside_tree():
		_tabs.follow_disk()


## The editor's file list gives the inspector its class names and tooltips, and an export its contents.
func _announce_files() -> void:
	var scripts := Layout.files_under(Layout.COMPILED, ["gd"])
	for script: String in _announced.keys():
		if script not in scripts:
			_announced.erase(script)
			_files.update_file(script)
	for script in scripts:
		if _announced.get(script) != FileAccess.get_md5(script):
			_announced[script] = FileAccess.get_md5(script)
			_files.update_file(script)
	var unlisted := (scripts + Layout.sources()).filter(Layout.is_unlisted)
	# Only a full scan is sure to find a new folder. It waits a frame, in which `--import` quits.
	if unlisted and unlisted != _unlisted and not get_tree().process_frame.is_connected(_files.scan):
		get_tree().process_frame.connect(_files.scan, CONNECT_ONE_SHOT)
	_unlisted.assign(unlisted)
