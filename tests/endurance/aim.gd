## Where the monkey presses, and when.
extends "visitor.gd"

var _dice := RandomNumberGenerator.new()
var _pressables: Array[Node] = []
var _things: Array[Node] = []
var _is_surveyed := false


## A tap, or a drag, by the mouse or by a finger that is free. Now and then it stays down.
func _stroke(points: Array) -> void:
	var finger: int = Hands.MOUSE if _one_in(3) else 1 if 0 in hands.down else 0
	hands.press(finger, points[0])
	await _dawdle()
	if points.size() > 1:
		for step in range(1, 4):
			hands.move(finger, points[0].lerp(points[1], step / 3.0))
			await _dawdle()
	if not _one_in(12):
		hands.lift(finger)


## Often not at all, so that several inputs share a frame.
func _dawdle() -> void:
	for frame in 12 if _one_in(100) else int(_one_in(6)):
		await process_frame


func _target() -> Vector2:
	var share := _dice.randf()
	if share < (0.75 if top_card() else 0.25):
		return _pressable()
	return _thing() if share < 0.75 else _anywhere()


func _anywhere() -> Vector2:
	return root.get_visible_rect().size * Vector2(_dice.randf_range(-0.02, 1.02), _dice.randf_range(-0.02, 1.02))


## A button, slider or field. One under the top card is tried less often, and the pause seldom.
func _pressable() -> Vector2:
	_survey()
	var card := null if _one_in(5) else top_card()
	var may_pause := _one_in(10)
	var shown := _pressables.filter(
		func(control: Control) -> bool:
			var is_wanted := card.is_ancestor_of(control) if card else may_pause or control.name != &"Pause"
			return is_wanted and control.is_visible_in_tree()
	)
	if shown.is_empty():
		return _anywhere()
	var box: Rect2 = _pick(shown).get_global_rect()
	return box.position + box.size * Vector2(_dice.randf_range(0.1, 0.9), 0.5)


## A guest, a table or the like, or a cell of the board.
func _thing() -> Vector2:
	if shop_name() == "merge" and is_playing():
		return town.shop.countertop.point_of(_dice.randi_range(0, 62))
	_survey()
	var camera := root.get_camera_3d()
	for attempt in 8 if camera and _things else 0:
		var thing: Node3D = _pick(_things)
		var spot := thing.global_position + Vector3.UP * _dice.randf_range(0.0, 0.8)
		if thing.is_visible_in_tree() and camera.is_position_in_frustum(spot):
			return camera.unproject_position(spot)
	return _anywhere()


func _survey() -> void:
	if _is_surveyed:
		return
	_is_surveyed = true
	_pressables = []
	for kind: String in ["BaseButton", "Slider", "LineEdit"]:
		_pressables += app.find_children("*", kind, true, false)
	var folder := "res://scripts/%s/" % shop_name()
	_things = app.find_children("*", "Node3D", true, false).filter(
		func(node: Node) -> bool: return node.get_script() and node.get_script().resource_path.begins_with(folder)
	)


func _one_in(count: int) -> bool:
	return _dice.randi_range(1, count) == 1


func _pick(choices: Array) -> Variant:
	return choices[_dice.randi_range(0, choices.size() - 1)]
