## Runs the game with the cafe's bot slowed down, so that the tables fill.
extends SceneTree

const REACTION_TIME := 4.0


func _initialize() -> void:
	node_added.connect(_on_node_added)
	root.add_child(load(ProjectSettings.get_setting("application/run/main_scene")).instantiate())


func _on_node_added(node: Node) -> void:
	if node.scene_file_path == "res://scenes/cafe/cafe.tscn":
		node.get_node("Bot").reaction_time = REACTION_TIME
