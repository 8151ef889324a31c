## Time, a keyboard, a mouse and fingers, and reading the scene tree.
extends "../commands.gd"


func frames(count: float) -> void:
	for frame in int(count):
		await get_tree().process_frame


func key(key_name: String, pressed: bool, typed: float) -> void:
	var event := InputEventKey.new()
	event.physical_keycode = OS.find_keycode_from_string(key_name)
	event.keycode = int(typed) as Key if typed else event.physical_keycode
	event.pressed = pressed
	_send(event)


func button(x: float, y: float, pressed: bool) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.position = _in_window(x, y)
	event.pressed = pressed
	_send(event)


func motion(x: float, y: float) -> void:
	var event := InputEventMouseMotion.new()
	event.position = _in_window(x, y)
	_send(event)


func wheel(x: float, y: float, up: bool) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_WHEEL_UP if up else MOUSE_BUTTON_WHEEL_DOWN
		event.position = _in_window(x, y)
		event.pressed = pressed
		_send(event)


func slide(x: float, y: float, finger: float) -> void:
	var event := InputEventScreenDrag.new()
	event.index = int(finger)
	event.position = _in_window(x, y)
	_send(event)


func touch(x: float, y: float, pressed: bool, finger := 0.0) -> void:
	var event := InputEventScreenTouch.new()
	event.index = int(finger)
	event.position = _in_window(x, y)
	event.pressed = pressed
	_send(event)


func read(path: String, property: String) -> Variant:
	var value: Variant = _find(path).get_indexed(property)
	return [value.x, value.y, value.z] if value is Vector3 else value


func is_shown(path: String) -> bool:
	var node := _find(path)
	return node is not InstancePlaceholder and node.is_visible_in_tree()


## Every visible text under a node, as the player reads it.
func texts(path: String) -> Array:
	var found := []
	for node in [_find(path)] + Array(_find(path).find_children("*", "", true, false)):
		if (node is Label or node is Button or node is Label3D) and node.is_visible_in_tree():
			found.append(node.atr(node.text))
	return found


func centre_of(path: String) -> Array:
	var centre: Vector2 = _find(path).get_global_rect().get_center()
	return [centre.x, centre.y]


## Left, top, right and bottom of each visible control whose name fits the pattern.
func boxes(path: String, pattern: String) -> Array:
	var found := []
	for node: Control in _find(path).find_children(pattern, "Control", true, false):
		if node.is_visible_in_tree():
			var box := node.get_global_rect()
			found.append([box.position.x, box.position.y, box.end.x, box.end.y])
	return found


## Returns the size of the canvas in a window of that many pixels.
func resize(width: float, height: float) -> Array:
	root.size = Vector2i(int(width), int(height))
	await frames(3)
	return [root.get_visible_rect().size.x, root.get_visible_rect().size.y]


## Where a node is drawn in each of the next frames, which is between two physics ticks.
func track(path: String, count: float) -> Array:
	var node: Node3D = _find(path)
	var places := []
	for frame in int(count):
		await get_tree().process_frame
		var place := node.get_global_transform_interpolated().origin
		places.append([place.x, place.y, place.z])
	return places


## Draws a frame, in a game that otherwise draws none.
func canvas_draw_calls() -> int:
	RenderingServer.force_draw(false)
	return root.get_render_info(Viewport.RENDER_INFO_TYPE_CANVAS, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME)


func on_screen(x: float, y: float, z: float) -> Array:
	var point := root.get_camera_3d().unproject_position(Vector3(x, y, z))
	return [point.x, point.y]
