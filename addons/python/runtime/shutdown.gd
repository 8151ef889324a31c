@tool
extends RefCounted
## Empties modules' variables as the engine quits, while every script is still loaded.
## The engine crashes if a lambda is the last thing to let go of the script that made it.

const Py = preload("py.gd")

static var _paths := {}


static func watch(path: String) -> void:
	if _paths.is_empty():
		_follow_main_loop()
	_paths[path] = true


static func _follow_main_loop() -> void:
	if Engine.get_main_loop():
		Engine.get_main_loop().set_meta(&"_python_shutdown", new())  # The loop outlives every node.
	else:  # A main loop given by --script loads its scripts before it exists.
		_follow_main_loop.call_deferred()


static func release() -> void:
	Py.ErrorLog.uninstall()
	for script: Script in _paths.keys().map(ResourceLoader.get_cached_ref).filter(is_instance_valid):
		for property in script.get_property_list():
			# Reading one of Py's parts would load it.
			if not property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE or property.class_name == &"GDScript":
				continue
			var type := typeof(script.get(property.name))
			if type in [TYPE_OBJECT, TYPE_CALLABLE, TYPE_ARRAY, TYPE_DICTIONARY]:
				script.set(property.name, type_convert(null, type))


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		Py.Shutdown.release()
