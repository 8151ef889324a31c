@tool
extends RefCounted
## Keeps the editor from reading Python as GDScript.
##
## It reloads a tool script, and each script that extends it, from the file at that script's path. So while it
## is busy with changed scripts, an imported one-liner goes by the path of a file that holds its own text.

const Layout = preload("layout.gd")

var _true_paths: Dictionary[Script, String] = {}


func put_up() -> void:
	var folder := EditorInterface.get_editor_paths().get_project_settings_dir()
	for source in Layout.sources():
		# An editor with a window is about to load every script, for its documentation.
		var will_load := DisplayServer.get_name() != "headless" and ResourceLoader.exists(source)
		var script: Script = load(source) if will_load else ResourceLoader.get_cached_ref(source)
		if script not in _true_paths and _extends_a_tool(script):
			var decoy := folder.path_join("one_liner-%s.gd" % source.md5_text())
			FileAccess.open(decoy, FileAccess.WRITE).store_string(script.source_code)
			_true_paths[script] = source
			script.set_path_cache(decoy)


func take_down() -> void:
	for script in _true_paths:
		DirAccess.remove_absolute(script.resource_path)
		script.set_path_cache(_true_paths[script])
	_true_paths.clear()


func _extends_a_tool(script: Script) -> bool:
	return script != null and (script.is_tool() or _extends_a_tool(script.get_base_script()))
