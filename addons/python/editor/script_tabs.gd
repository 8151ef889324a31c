@tool
extends Node
## Makes the script editor show a .py file's Python, where it would show the imported one-liner.
##
## With an external editor set, the engine opens the .py there by itself.

signal source_saved

const Layout = preload("layout.gd")
const SourcePane = preload("source_pane.gd")

const PANES := &"python_source_panes"
## The editor's request for a new method, when a signal is connected to one that does not exist.
const METHOD_REQUEST := &"script_add_function_request"

var _add_gdscript_method: Callable

@onready var _editor := EditorInterface.get_base_control().get_parent()


func _ready() -> void:
	EditorInterface.get_script_editor().editor_script_changed.connect(_cover_current_tab.unbind(1))
	_cover_current_tab()
	for connection in _editor.get_signal_connection_list(METHOD_REQUEST):
		_add_gdscript_method = connection.callable
	if _add_gdscript_method:
		_editor.disconnect(METHOD_REQUEST, _add_gdscript_method)
		_editor.connect(METHOD_REQUEST, _on_method_requested)


func _exit_tree() -> void:
	if _add_gdscript_method.is_valid():
		_editor.disconnect(METHOD_REQUEST, _on_method_requested)
		_editor.connect(METHOD_REQUEST, _add_gdscript_method)


func save_all() -> void:
	get_tree().call_group(PANES, "save")


func follow_disk() -> void:
	get_tree().call_group(PANES, "follow_disk")


func _cover_current_tab() -> void:
	var scripts := EditorInterface.get_script_editor()
	if Layout.is_compiled(scripts.get_current_script()):
		scripts.get_current_editor().get_base_editor().editable = false
	if not Layout.is_python(scripts.get_current_script()):
		return
	var one_liner: CodeEdit = scripts.get_current_editor().get_base_editor()
	if not one_liner.visible:
		return
	one_liner.hide()
	one_liner.editable = false
	var pane := SourcePane.new(scripts.get_current_script().resource_path)
	pane.add_to_group(PANES)
	pane.saved.connect(source_saved.emit)
	one_liner.add_sibling(pane)
	# The tab's status line describes the one-liner.
	for sibling in pane.get_parent().get_children():
		if sibling is HBoxContainer:
			sibling.hide()


func _on_method_requested(target: Object, method: String, arguments: PackedStringArray) -> void:
	var script: Script = target.get_script()
	if not Layout.is_python(script):
		_add_gdscript_method.call(target, method, arguments)
		return
	var parameters := ["self"]
	for argument in arguments:
		parameters.append(argument.replace(" ", "").replace(":", ": ").replace(": String", ": str"))
	print("Add this method to %s:\n    def %s(%s) -> None:" % [script.resource_path, method, ", ".join(parameters)])
	EditorInterface.edit_resource.call_deferred(script)
