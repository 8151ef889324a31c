## Puts each scene named after -- in the viewer, but for those that F6 runs another way.
extends SceneTree

const Alone = preload("res://addons/workshop/alone.gd")

## Kept loaded, as each scene borrows its light.
var _room := load("res://scenes/cafe/room.tscn")


func _initialize() -> void:
	var viewer: Node = load(Alone.VIEWER).instantiate()
	root.add_child(viewer)
	await process_frame
	for scene in OS.get_cmdline_user_args():
		if Alone.scene_to_run(scene) == Alone.VIEWER:
			printerr("SHOWING ", scene)
			viewer.present(scene)
			for frame in 2:
				await physics_frame
			viewer.play_next()
	quit()
