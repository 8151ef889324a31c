## Runs the game in lockstep with remote.py: one JSON command a line in, one answer a line out.
## The commands are the methods of the scripts in commands/.
extends SceneTree

const ANSWER := "ANSWER "

var _books: Array[Node] = []


func _initialize() -> void:
	var app: Node = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	node_added.connect(_rearrange)
	root.add_child(app)
	await process_frame
	while true:
		var line := OS.read_string_from_stdin(4096).strip_edges()
		if line.is_empty():
			break
		if line == "RUN":
			return
		var command: Array = JSON.parse_string(line)
		print(ANSWER, JSON.stringify(await _obey(command[0], command.slice(1))))
	quit()


func _obey(command: String, arguments: Array) -> Variant:
	var book := _book_with(command)
	if book == null:
		push_error("No file in commands/ has the command %s." % command)
		return null
	return await book.callv(command, arguments)


## Each is loaded when it is first wanted. Some use editor plugins, which an exported pack leaves out.
func _book_with(command: String) -> Node:
	for book in _books:
		if book.has_method(command):
			return book
	var folder: String = get_script().resource_path.get_base_dir().path_join("commands")
	for file in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		if file.ends_with(".gd") and "\nfunc %s(" % command in FileAccess.get_file_as_string(path):
			_books.append(load(path).new())
			root.add_child(_books[-1])
			# Ahead of the game, so that a book's ticks come before the game's.
			root.move_child(_books[-1], 0)
			return _books[-1]
	return null


## Adds furniture before the room loads, as an artist would in the editor.
func _rearrange(room: Node) -> void:
	if room.scene_file_path != "res://scenes/cafe/room.tscn" or not OS.has_environment("EXTRA_PROPS"):
		return
	for entry: Array in JSON.parse_string(OS.get_environment("EXTRA_PROPS")):
		var prop: Node3D = load("res://scenes/props/%s.tscn" % entry[0]).instantiate()
		prop.position = Vector3(entry[1], 0, entry[2])
		room.add_child(prop, true)
