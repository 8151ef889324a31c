## Fingers, a mouse, a keyboard and a gamepad. Points are on the canvas.
extends RefCounted

const MOUSE := -1

## Where each finger is down, and the mouse's left button.
var down: Dictionary[int, Vector2] = {}

var _root: Window
var _keys: Dictionary[Key, bool] = {}


func _init(root: Window) -> void:
	_root = root


func press(finger: int, point: Vector2) -> void:
	if finger in down:
		lift(finger)
	if finger == MOUSE:
		move(finger, point)
	down[finger] = point
	_touch(finger, point, true, false)


func move(finger: int, point: Vector2) -> void:
	var event: InputEvent
	if finger == MOUSE:
		event = InputEventMouseMotion.new()
		event.global_position = _in_window(point)
		event.button_mask = MOUSE_BUTTON_MASK_LEFT if finger in down else 0
	else:
		event = InputEventScreenDrag.new()
		event.index = finger
	event.position = _in_window(point)
	event.relative = event.position - _in_window(down.get(finger, point))
	if finger in down:
		down[finger] = point
	_send(event)


func lift(finger: int, is_cancelled := false) -> void:
	if finger in down:
		var point := down[finger]
		down.erase(finger)
		_touch(finger, point, false, is_cancelled)


func click(button: MouseButton, point: Vector2) -> void:
	move(MOUSE, point)
	for is_down: bool in [true, false]:
		_send(_mouse_button(button, point, is_down))


func key(code: Key, is_down: bool) -> void:
	var event := InputEventKey.new()
	event.physical_keycode = code
	event.keycode = code
	event.unicode = code if code < KEY_SPECIAL else 0
	event.pressed = is_down
	event.echo = is_down and _keys.get(code, false)
	_keys[code] = is_down
	_send(event)


func pad_button(button: JoyButton, is_down: bool) -> void:
	var event := InputEventJoypadButton.new()
	event.button_index = button
	event.pressed = is_down
	_send(event)


func pad_axis(axis: JoyAxis, value: float) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = value
	_send(event)


func let_go() -> void:
	for finger: int in down.keys():
		lift(finger)
	for code: Key in _keys:
		if _keys[code]:
			key(code, false)
	for axis in JOY_AXIS_SDL_MAX:
		if Input.get_joy_axis(0, axis) != 0.0:
			pad_axis(axis, 0.0)


func _touch(finger: int, point: Vector2, is_down: bool, is_cancelled: bool) -> void:
	if finger == MOUSE:
		_send(_mouse_button(MOUSE_BUTTON_LEFT, point, is_down))
		return
	var event := InputEventScreenTouch.new()
	event.index = finger
	event.position = _in_window(point)
	event.pressed = is_down
	event.canceled = is_cancelled
	_send(event)


func _mouse_button(button: MouseButton, point: Vector2, is_down: bool) -> InputEventMouseButton:
	var event := InputEventMouseButton.new()
	event.button_index = button
	event.position = _in_window(point)
	event.global_position = event.position
	event.pressed = is_down
	return event


func _in_window(point: Vector2) -> Vector2:
	return _root.get_final_transform() * point


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()
