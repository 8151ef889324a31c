## A gamepad, cancelled touches, stand-ins for a later shop, and what the input services announce.
extends "../commands.gd"

var _heard := []
var _group := ButtonGroup.new()
var _added: Array[Node] = []
var _item := Rect2()


func pad_button(index: float, pressed: bool) -> void:
	var event := InputEventJoypadButton.new()
	event.button_index = int(index) as JoyButton
	event.pressed = pressed
	_send(event)


func pad_axis(axis: float, value: float) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = int(axis) as JoyAxis
	event.axis_value = value
	_send(event)


func add_hint(topic: String) -> void:
	var hint: Label = load("res://scenes/ui/hint.tscn").instantiate()
	hint.name = "Extra" + topic
	hint.topic = topic
	root.add_child(hint)
	_added.append(hint)


func cancel_touch(x: float, y: float, finger: float) -> void:
	var event := InputEventScreenTouch.new()
	event.index = int(finger)
	event.position = _in_window(x, y)
	event.canceled = true
	_send(event)


func mouse_button(x: float, y: float, index: float, pressed: bool) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = int(index) as MouseButton
	event.position = _in_window(x, y)
	event.pressed = pressed
	_send(event)


func interrupt(notification_name: String) -> void:
	root.propagate_notification(ClassDB.class_get_integer_constant("Node", notification_name))


## Undoes what an earlier test did to the same game.
func start_afresh() -> void:
	while not _added.is_empty():
		_added.pop_back().free()
	_item = Rect2()
	simulate_density(1.0)
	root.size = Vector2i(1280, 720)
	var settings := _find("App/Settings")
	for preference: String in ["invert_camera_x", "invert_camera_y", "reduced_motion"]:
		settings.change(preference, false)
	settings.change("camera_speed", 1.0)
	settings.change("haptics", true)
	settings.change("language", "ko")
	settings.change("keys", {})
	_find("Town").visit("cafe")


func simulate_density(density: float) -> void:
	_find("WindowFit").simulate(density, Vector4.ZERO, 0.0)


## The name of the control with the focus, and whether its ring is drawn.
func focus_ring() -> Array:
	var control := root.gui_get_focus_owner()
	return [control.name, control.has_focus(true)] if control else ["", false]


func give_focus(path: String) -> void:
	_find(path).grab_focus()


func name_of_key(physical_key: float) -> String:
	return OS.get_keycode_string(int(physical_key) as Key)


func drop_focus() -> void:
	root.gui_release_focus()


## Stands in for a shop that has one item to drag, in that square of the canvas.
func place_item(left: float, top: float, side: float) -> void:
	_item = Rect2(left, top, side, side)


func listen_to_input() -> void:
	var pointer: Node = _find("Inputs").pointer
	pointer.landed.connect(_claim)
	for gesture: String in ["tapped", "dragged", "swiped"]:
		pointer.connect(gesture, func(at: Vector2) -> void: _hear([gesture, roundi(at.x), roundi(at.y)]))
	for gesture: String in ["drag_began", "drag_moved", "drag_ended", "drag_cancelled"]:
		var hear := func(press: Object) -> void:
			_hear([gesture, press.finger, roundi(press.latest.x), roundi(press.latest.y)])
		pointer.connect(gesture, hear)
	pointer.zoomed.connect(func(factor: float) -> void: _hear(["zoomed", snappedf(factor, 0.01)]))
	_find("Haptics").buzzed.connect(func(milliseconds: int) -> void: _hear(["buzzed", milliseconds]))


## What was announced since the last call.
func heard() -> Array:
	var news := _heard
	_heard = []
	return news


## A stock button of 100 by 60, as a later screen might add. Each press is heard under its name.
func add_button(button_name: String, kind: String, x: float, y: float, properties: Dictionary) -> void:
	var added: BaseButton = ClassDB.instantiate(kind)
	added.name = button_name
	for property: String in properties:
		added.set(property, _group if property == "button_group" else properties[property])
	added.pressed.connect(func() -> void: _hear([button_name]))
	_find("Cafe/Screens").add_child(added)
	_added.append(added)
	added.position = Vector2(x - 50, y - 30)
	added.size = Vector2(100, 60)


## Which way to push, on the screen, to follow the floor to the gold arrow. Empty when there is no arrow,
## and zero when its station is highlighted.
func way_to_arrow() -> Array:
	var station: Node3D = _find("Cafe/Signpost").station
	if station == null:
		return []
	if station.highlight.visible:
		return [0, 0]
	var here: Vector3 = _find("Player").global_position
	for corner: Vector3 in _find("Room").path_to(here, station):
		var way := Vector3(corner.x - here.x, 0, corner.z - here.z)
		if way.length() > 0.35:
			way = way.normalized().rotated(Vector3.UP, -root.get_camera_3d().global_rotation.y)
			return [way.x, way.z]
	return []


## The places of the cat and the customers on each of the next physics ticks.
func footsteps(ticks: float) -> Dictionary:
	var places := {}
	var crowd := _find("Crowd")
	var cat := _find("Player")
	for tick in int(ticks):
		await get_tree().physics_frame
		for walker: Node3D in crowd.customers() + [cat]:
			var walker_name := "cat" if walker == cat else str(walker.get_instance_id())
			places.get_or_add(walker_name, []).append([walker.global_position.x, walker.global_position.z])
	return places


func _claim(press: Object) -> void:
	if _item.has_point(press.origin):
		press.claim("item")


func _hear(news: Array) -> void:
	_heard.append(news)
