@tool
extends EditorPlugin
## Answers each request.gd in the mailbox with a reply.json, once the editor is at rest.

const Layout = preload("res://addons/python/editor/layout.gd")

const MAILBOX := "res://.mailbox/"

## Frames go on while this shows, but a user can do nothing.
var _progress: Node
## Loaded first and kept. The editor loads every script on a thread for its help, and may crash if a request
## compiles the same one meanwhile.
var _bases: Array[Script] = []


func _ready() -> void:
	if not DirAccess.dir_exists_absolute(MAILBOX):
		return
	for path in Layout.files_under("res://addons/remote", ["gd"]):
		_bases.append(load(path))
	await EditorInterface.get_resource_filesystem().sources_changed
	_progress = get_tree().root.find_children("", "ProgressDialog", true, false).front()
	while true:
		await _settle()
		# An idle editor's frames would keep a core busy while other tests run.
		while not FileAccess.file_exists(MAILBOX + "request.gd"):
			OS.delay_msec(10)
		await _answer()


func _answer() -> void:
	var request := GDScript.new()
	request.source_code = FileAccess.get_file_as_string(MAILBOX + "request.gd")
	DirAccess.remove_absolute(MAILBOX + "request.gd")
	var hands: Object = request.new() if request.reload() == OK else null
	var reply: Variant = await hands.run() if hands else null
	await _settle()
	FileAccess.open(MAILBOX + "unfinished", FileAccess.WRITE).store_string(JSON.stringify(reply))
	DirAccess.rename_absolute(MAILBOX + "unfinished", MAILBOX + "reply.json")


func _settle() -> void:
	var calm_frames := 0
	while calm_frames < 3:
		await get_tree().process_frame
		var is_busy: bool = EditorInterface.get_resource_filesystem().is_scanning() or _progress.visible
		calm_frames = 0 if is_busy else calm_frames + 1
