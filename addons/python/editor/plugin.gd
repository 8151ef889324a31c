@tool
extends EditorPlugin
## Compiles the project's Python when the editor opens, when a file changes and before Play.

const Compiler = preload("compiler.gd")
const Importer = preload("importer.gd")

var _compiler := Compiler.new()
var _importer := Importer.new()


func _enter_tree() -> void:
	_compiler.build()
	add_import_plugin(_importer)


func _exit_tree() -> void:
	remove_import_plugin(_importer)


func _build() -> bool:
	return _compiler.build(true)
