## Prints each resource that the game can list, with the class that it loads as.
extends SceneTree

const FOLDERS := ["res://assets/", "res://locale/", "res://scenes/"]


func _initialize() -> void:
	for folder: String in FOLDERS:
		_list(folder)
	quit()


func _list(folder: String) -> void:
	for entry in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			_list(folder + entry)
		elif ResourceLoader.exists(folder + entry):
			print("RESOURCE ", folder + entry, " ", load(folder + entry).get_class())
