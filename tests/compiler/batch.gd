extends Node
## Runs each compiled module's main() in turn. Marks where each begins, and each error, on standard output.

const Py = preload("res://addons/python/runtime/py.gd")


func _ready() -> void:
	Py.ErrorLog.on_error = _mark_error
	await get_tree().process_frame
	for module: String in ProjectSettings.get_setting("python/main_module").split(" "):
		print("@@module " + module)
		var script: Script = load("res://compiled/%s.gd" % module)
		if script and script.can_instantiate():
			await script.call(&"main")
	print("@@module end")
	get_tree().quit()


func _mark_error(report: String) -> void:
	print("@@error " + report.get_slice("\n", 0))
