extends Node
## Runs the main() of the module that the project names, and stops at the first error as Python would.

const Py = preload("py.gd")


func _ready() -> void:
	Py.ErrorLog.on_error = _stop
	await get_tree().process_frame  # Until now the tree is busy, and main() could not add to it.
	var module: Script = load(ProjectSettings.get_setting("python/main_module"))
	await module.call(&"main")
	get_tree().quit()


func _stop(_report: String) -> void:
	OS.kill(OS.get_process_id())
