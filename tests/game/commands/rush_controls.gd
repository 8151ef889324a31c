## What a player of the diner can see. Things go by name: "table 0", "party 1", "wheel".
extends "../commands.gd"

const TACTICS := "res://compiled/scripts/rush/rules/tactics.gd"

var _refusals := []


func diner_start(level: float) -> void:
	root.get_node("App/Rush").level_chosen.emit(int(level))
	if not _controls().refused.is_connected(_note_refusal):
		_controls().refused.connect(_note_refusal)
	_refusals = []


## Those since the last call.
func diner_refusals() -> Array:
	var news := _refusals
	_refusals = []
	return news


func diner_point(target: String, height: float) -> Array:
	return _pair(_controls().aim.point_of(_target(target), height))


func diner_chair(table: String, chair: float) -> Array:
	return _pair(_controls().aim.point_of_chair(_target(table), int(chair)))


func diner_targets_at(points: Array) -> Array:
	return points.map(func(at: Array) -> String: return _name(_controls().aim.target_at(Vector2(at[0], at[1]))))


func diner_targets_on_grid(step: float) -> Array:
	var points := []
	var canvas := root.get_visible_rect().size
	for x in range(0, int(canvas.x), int(step)):
		for y in range(0, int(canvas.y), int(step)):
			points.append([x, y])
	return diner_targets_at(points)


func diner_view() -> Dictionary:
	var controls := _controls()
	var shift: Object = controls.usher.shift
	var preview: Control = controls.seat_preview
	var box := preview.get_global_rect()
	var glows := {}
	for target: Object in controls.glows.lit:
		for kind: String in ["wanted", "selection"]:
			if controls.glows.lit[target] == controls.glows.get(kind + "_colour"):
				glows[_name(target)] = kind
	var chairs := {}
	for table: Object in shift.tables:
		chairs[_name(table)] = table.chairs.size()
	var dots: Array = controls.trail.dots.slice(0, controls.trail.multimesh.visible_instance_count)
	return {
		"targets": controls.aim.targets().map(_name),
		"chairs": chairs,
		"in_hand": _name(controls.usher.party),
		"selected": _name(controls.selector.selected) if controls.brackets.visible else "",
		"glows": glows,
		"tasks": shift.waitress.tasks.map(func(task: Object) -> String: return _name(task.spot)),
		"ticks": controls.ticks.shown.values().map(func(tick: Object) -> Array: return _pair(tick.point)),
		"dots": dots.map(func(dot: Object) -> Array: return [dot.x, dot.z]),
		"waitress": [shift.waitress.walk.place.x, shift.waitress.walk.place.z],
		"preview": preview.seats.map(_seat) if preview.visible else [],
		"preview_box": [box.position.x, box.position.y, box.end.x, box.end.y],
	}


## What a steady player would do next, once there is something: a spot, and perhaps a party for it.
func diner_advice() -> Array:
	var tactics: Script = load(TACTICS)
	var shift: Object = _controls().usher.shift
	while not shift.is_over:
		var moves: Array = tactics.plan(shift, tactics.STEADY)
		if not moves.is_empty():
			return moves.map(func(move: Object) -> Array: return [_name(move.spot), _name(move.party)])
		await get_tree().process_frame
	return []


## Stands in for a long wait in the queue.
func diner_exhaust(party: String) -> void:
	_target(party).patience = 0.001


## Where one press of the key takes the selection from there.
func diner_hop_from(target: String, key_name: String) -> String:
	_controls().selector.selected = _target(target)
	for pressed: bool in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = OS.find_keycode_from_string(key_name)
		event.pressed = pressed
		_send(event)
	return _name(_controls().selector.selected)


## Stands in for a panel of the HUD that has come to lie over that point.
func diner_cover(x: float, y: float) -> void:
	var panel := Panel.new()
	panel.name = "Cover"
	panel.position = Vector2(x - 60, y - 60)
	panel.size = Vector2(120, 120)
	root.get_node("App/Rush/Screens").add_child(panel)


func diner_uncover() -> void:
	root.get_node("App/Rush/Screens/Cover").free()


## Draws a frame, in a game that otherwise draws none.
func diner_picture(path: String) -> void:
	RenderingServer.force_draw(false)
	root.get_texture().get_image().save_png(path)


## At the title.
func diner_node_count() -> Array:
	return [get_tree().get_node_count(), Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT)]


func _controls() -> Node:
	return root.get_node("App/Rush").controls


func _note_refusal(reason: String) -> void:
	_refusals.append(reason)


func _name(target: Object) -> String:
	if target == null:
		return ""
	if "colours" in target:
		return "party %d" % target.number
	return "table %d" % target.number if target.name == "table" else target.name


func _target(wanted: String) -> Object:
	return _controls().aim.targets().filter(func(each: Object) -> bool: return _name(each) == wanted)[0]


func _seat(seat: Object) -> Dictionary:
	return {"guest": str(seat.guest).get_extension().to_lower() if seat.guest else "", "bonus": seat.bonus}


func _pair(point: Vector2) -> Array:
	return [point.x, point.y]
