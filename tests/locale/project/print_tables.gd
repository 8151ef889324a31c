extends SceneTree


func _initialize() -> void:
	var tables := {}
	for file in ResourceLoader.list_directory("res://locale"):
		tables[file] = load("res://locale".path_join(file)).data.texts
	print(JSON.stringify(tables))
	quit()
