## Photographs the cafe as it stands behind the title, into the file that $POSTCARD names.
extends SceneTree

const SIZE := Vector2i(1600, 900)
## It is drawn this many times larger, for smooth edges.
const OVERSAMPLING := 2
const QUALITY := 0.9
## Time for the camera to pull back, and for guests to sit down.
const SECONDS := 16.0


func _initialize() -> void:
	var app: Node = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(app)
	await process_frame
	root.size = SIZE * OVERSAMPLING
	app.settings.change("adaptive_quality", false)
	app.settings.change("quality", "high")
	# So that the camera does not sway.
	app.settings.change("reduced_motion", true)
	seed(1)
	app.town.show_title()
	app.town.title.hide()
	await create_timer(SECONDS).timeout
	# One picture serves every language.
	app.town.shop.room.menu_board.propagate_call("set", ["text", ""])
	await process_frame
	for frame in 2:
		RenderingServer.force_draw(false)
	var picture := root.get_texture().get_image()
	picture.convert(Image.FORMAT_RGB8)
	picture.resize(SIZE.x, SIZE.y, Image.INTERPOLATE_LANCZOS)
	quit(picture.save_webp(OS.get_environment("POSTCARD"), true, QUALITY))
