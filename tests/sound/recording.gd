## Plays two shifts for the movie writer: the bot wins one, then nobody serves the other.
## Prints each thing that should make a sound, with its time in the recording.
extends SceneTree

signal reported(what: String)

var app: Node
var cafe: Node


func _init() -> void:
	# The movie takes its size from these, whatever the window's.
	ProjectSettings.set_setting("display/window/size/window_width_override", 128)
	ProjectSettings.set_setting("display/window/size/window_height_override", 72)


func _initialize() -> void:
	# Fixes the effects' pitches.
	seed(1)
	var plans: Array = JSON.parse_string(OS.get_environment("PLANS"))
	app = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.disable_3d = true
	root.add_child(app)
	await process_frame
	# The cafe is put behind the title, to be listened to before its first round.
	app.town._bring(load("res://scripts/app/catalogue.py").CAFE)
	cafe = app.town.shop
	await _wait(2.0)
	_listen()

	await _start("Start", plans[0])
	await _wait(0.3)
	_press(KEY_SPACE)
	await _wait(0.8)
	_press(KEY_E)
	await _wait(0.5)
	cafe.start_bot()
	await _until("won")
	await _wait(5.0)

	await _start("Restart", plans[1])
	cafe.start_bot()
	await _until("ordered")
	cafe.find_child("Bot").set_physics_process(false)
	await _until("lost")
	await _wait(5.0)

	# Leaves in the middle of a sound, as a player who closes the window does.
	await _start("Restart", {})
	await _wait(0.1)
	app.propagate_notification(Node.NOTIFICATION_WM_CLOSE_REQUEST)


func _listen() -> void:
	cafe.happened.connect(func(event): _report(event.details.get("outcome", event.name)))
	for node in [cafe] + cafe.find_children("*"):
		for signal_name in OS.get_environment("SIGNALS").split(" "):
			if cafe in [node, node.owner] and node.has_signal(signal_name):
				node.connect(signal_name, _report.bind(signal_name))


func _start(button_name: String, plan: Dictionary) -> void:
	for figure: String in plan:
		cafe.plan.set(figure, plan[figure])
	var button: Button = app.find_child(button_name, true, false)
	button.pressed.connect(_report.bind("pressed"), CONNECT_ONE_SHOT)
	for pressed in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = root.get_final_transform() * button.get_global_rect().get_center()
		event.pressed = pressed
		Input.parse_input_event(event)
	await _wait(0.3)


func _press(key: Key) -> void:
	for pressed in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = key
		event.pressed = pressed
		Input.parse_input_event(event)


func _report(what: String) -> void:
	print("MOMENT %s %d" % [what, Engine.get_process_frames()])
	reported.emit(what)


func _until(what: String) -> void:
	while await reported != what:
		pass


func _wait(seconds: float) -> void:
	await create_timer(seconds).timeout
