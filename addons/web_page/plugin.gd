@tool
extends EditorPlugin

const Finisher = preload("finisher.gd")

var _finisher := Finisher.new()


func _enter_tree() -> void:
	add_export_plugin(_finisher)


func _exit_tree() -> void:
	remove_export_plugin(_finisher)
