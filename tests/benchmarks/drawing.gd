## Lets the bot play the real game, and measures how it is drawn. tools/bench/drawing.py gives it a job.
extends SceneTree

const ANSWER := "ANSWER "
const WARM_UP_FRAMES := 120
const LOADING_DRAWS := 3
const ROUNDS := 6
const FRAMES_A_ROUND := 5

var _app: Node
var _answer := {}


func _initialize() -> void:
	var job: Array = JSON.parse_string(OS.get_environment("DRAWING_JOB"))
	RenderingServer.render_loop_enabled = false
	_app = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(_app)
	call(job[0], int(job[1]))


func _finalize() -> void:
	print(ANSWER, JSON.stringify(_answer))


## Draws one frame in every `stride` until the game quits, and keeps the highest counts.
func count(stride: int) -> void:
	# The settings apply their quality before the first frame.
	await process_frame
	# Fewer pixels change no count, and spare a software renderer most of its work.
	root.scaling_3d_scale = 0.1
	root.msaa_3d = Viewport.MSAA_DISABLED
	RenderingServer.directional_shadow_atlas_set_size(256, true)
	_answer = {"draw_calls": 0, "triangles": 0, "frames_counted": 0, "late_shaders": []}
	var most_in_play := 0
	var shaders := 0
	while true:
		# A shop draws its effects once in its first frames, so none of those is skipped.
		await _skip(1 if _answer.frames_counted < LOADING_DRAWS else stride)
		RenderingServer.force_draw(false)
		var triangles := _total(Viewport.RENDER_INFO_PRIMITIVES_IN_FRAME)
		if triangles > most_in_play and Engine.get_process_frames() > WARM_UP_FRAMES:
			most_in_play = triangles
			_answer.busiest_frame = Engine.get_process_frames()
		_answer.triangles = maxi(_answer.triangles, triangles)
		_answer.draw_calls = maxi(_answer.draw_calls, _total(Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME))
		_answer.frames_counted += 1
		var linked := DirAccess.get_files_at(OS.get_environment("MESA_SHADER_CAPTURE_PATH")).size()
		if linked > shaders and _answer.frames_counted > LOADING_DRAWS:
			_answer.late_shaders.append(Engine.get_process_frames())
		shaders = linked
		_answer.shaders = shaders


## Times the game around one frame of its round, taking turns with low quality and the baseline scene.
func race(frame: int) -> void:
	await _skip(frame - ROUNDS * FRAMES_A_ROUND / 2)
	RenderingServer.render_loop_enabled = true
	var baseline: Node3D = load(get_script().resource_path.get_base_dir() + "/baseline.tscn").instantiate()
	var shown := _app.find_children("*", "CanvasLayer", true, false) + _app.get_children()
	shown = shown.filter(func(node: Node) -> bool: return node.get("visible") == true)
	var camera := root.get_camera_3d()
	_answer = {"game": [], "low": [], "baseline": []}
	for turn in ROUNDS:
		_answer.game += await _frame_times()
		paused = true
		_app.get_node("Settings").change("quality", "low")
		_answer.low += await _frame_times()
		_app.get_node("Settings").change("quality", "default")
		for node: Node in shown:
			node.visible = false
		root.add_child(baseline)
		baseline.get_node("Camera").make_current()
		_answer.baseline += await _frame_times()
		root.remove_child(baseline)
		camera.make_current()
		for node: Node in shown:
			node.visible = true
		paused = false
	baseline.free()
	quit()


## Times that many frames in a row. Low quality draws quickest, so a hitch stands out the most there.
func draw_on(frames: int) -> void:
	await process_frame
	_app.get_node("Settings").change("quality", "low")
	RenderingServer.render_loop_enabled = true
	await _skip(LOADING_DRAWS)
	await _time_each(frames)


## The same without drawing: what is left is scripts, physics and animation.
func think_on(frames: int) -> void:
	await _skip(LOADING_DRAWS)
	await _time_each(frames)


func _time_each(frames: int) -> void:
	_answer = {"frames": []}
	for frame in frames:
		var before := Time.get_ticks_usec()
		await process_frame
		_answer.frames.append((Time.get_ticks_usec() - before) / 1000.0)
	quit()


func _frame_times() -> Array:
	# The first frames after a change of scene compile shaders.
	await _skip(2)
	var milliseconds := []
	for frame in FRAMES_A_ROUND:
		var before := Time.get_ticks_usec()
		await process_frame
		milliseconds.append((Time.get_ticks_usec() - before) / 1000.0)
	return milliseconds


func _skip(frames: int) -> void:
	for frame in frames:
		await process_frame


func _total(figure: Viewport.RenderInfo) -> int:
	var sum := 0
	for kind in Viewport.RENDER_INFO_TYPE_MAX:
		sum += root.get_render_info(kind, figure)
	return sum
