class_name HeadStart
extends SceneTree
## A main loop that unpacks slow files on a second core, while the first is parsing the main scene's scripts.
##
## It is not Python, because the Python runtime would then be parsed before it, and again after it.

## The files and folders, in the order that the main scene asks for them. A missing one is passed over.
const PATHS := "application/run/head_start"

var _unpacked: Array[Resource] = []
## Not the worker pool: a load there can leak, if the main thread is waiting for the same file.
var _thread := Thread.new()


func _init() -> void:
	if OS.has_feature("threads"):
		_thread.start(_unpack_all)


func _initialize() -> void:
	if _thread.is_started():
		_thread.wait_to_finish()
	# By then the scene holds whatever it still needs.
	root.ready.connect(_let_go)


func _unpack_all() -> void:
	for path: String in ProjectSettings.get_setting(PATHS, []):
		for file in ResourceLoader.list_directory(path) if path.ends_with("/") else PackedStringArray([""]):
			if ResourceLoader.exists(path + file):
				_unpack(path + file)


func _unpack(path: String) -> void:
	var resource := load(path)
	_unpacked.append(resource)
	# Measuring an SVG draws it, at the scale of a new desktop window. A phone's scale is not known yet.
	if resource is DPITexture and OS.has_feature("pc"):
		resource.get_size()


func _let_go() -> void:
	_unpacked.clear()
