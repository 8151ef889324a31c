## Reads the diner's HUD as it is drawn, and plays as someone who knows nothing but the coach's hand.
extends "../commands.gd"

const REACTION_FRAMES := 60
const DRAG_FRAMES := 30


## For each party: how full each of its hearts is, and the picture of its mood.
func hearts_shown() -> Array:
	var found := []
	for hearts: Control in _hud().signs.parties.get_children():
		var shown: Array = hearts.row.get_children().filter(func(heart: Control) -> bool: return heart.visible)
		var mood := _name_of(hearts.mood.texture) if hearts.mood.visible else ""
		var fills := shown.map(func(heart: Range) -> float: return heart.value)
		found.append({"hearts": fills, "mood": mood, "is_cross": hearts.storm.visible, "opacity": hearts.modulate.a})
	return found


## The picture and the table numbers of each placard that shows anything.
func placards_shown() -> Dictionary:
	var found := {}
	for placard: Control in _hud().signs.find_children("*", "Control", true, false):
		if placard.has_method("show_tables"):
			var shown := [_name_of(placard.picture.texture_progress)] if placard.bubble.visible else []
			for tag: Control in placard.tags.get_children():
				if tag.visible:
					shown.append(tag.get_child(0).text)
			if shown:
				found["table" if placard.name.begins_with("Placard") else str(placard.name)] = shown
	return found


## Each floating sum: its text, its picture, its multiplier and its box.
func sums_shown() -> Array:
	var found := []
	for sum: Control in _hud().rewards.get_children():
		if not sum.visible:
			continue
		var cause := _name_of(sum.cause.texture) if sum.cause.visible else ""
		var box := [sum.position.x, sum.position.y, sum.position.x + sum.size.x, sum.position.y + sum.size.y]
		found.append({"says": [sum.amount.text, cause, sum.times.text if sum.times.visible else ""], "box": box})
	return found


func stars_shown() -> Array:
	return _hud().goals.marks.get_children().map(func(mark: Node) -> String: return _name_of(mark.get_node("Star").texture))


## The names of the HUD's controls that a press would not get through.
func hud_press_stoppers() -> Array:
	var controls := _hud().find_children("*", "Control", true, false)
	var stoppers := controls.filter(func(each: Control) -> bool: return each.mouse_filter != Control.MOUSE_FILTER_IGNORE)
	return stoppers.map(func(each: Control) -> String: return each.name)


## Runs fast until the diner reports such an event, or any for an empty name.
## Returns its details, or null if the shift ends first.
func hurry_until(event_name: String, details := {}) -> Variant:
	var pace: Script = load("res://scripts/app/pace.py")
	var found := []
	var listen := func(event: Object) -> void:
		var fits := func(key: String) -> bool: return event.details.get(key) == details[key]
		if event_name in ["", event.name] and details.keys().all(fits):
			found.append(event.details)
	_find("Rush").happened.connect(listen)
	pace.hurry()
	while found.is_empty() and _hud().visible:
		await get_tree().process_frame
	pace.keep_time()
	_find("Rush").happened.disconnect(listen)
	await get_tree().process_frame
	return found[0] if found else null


func warn_in_diner() -> void:
	_hud().warn(tr("RUSH_SKIP_NO_MEAL"))
	await get_tree().process_frame


## Waits for the hand, takes a second to react, and copies it with a finger. False once the HUD has gone.
func copy_the_hand() -> bool:
	var hand: Control = _hud().coach.hand
	var watched := 0
	while watched < REACTION_FRAMES and _hud().visible:
		watched = watched + 1 if hand.visible else 0
		await get_tree().process_frame
	if not _hud().visible:
		return false
	var end: Vector2 = hand.ring.global_position
	var start: Vector2 = hand.trail.get_child(0).get_global_rect().get_center() if hand.trail.visible else end
	_put_finger(start, true)
	for frame in DRAG_FRAMES if start != end else 0:
		var slide := InputEventScreenDrag.new()
		slide.position = root.get_final_transform() * start.lerp(end, (frame + 1.0) / DRAG_FRAMES)
		_send(slide)
		await get_tree().process_frame
	_put_finger(end, false)
	await get_tree().process_frame
	return true


func _put_finger(point: Vector2, pressed: bool) -> void:
	var event := InputEventScreenTouch.new()
	event.position = _in_window(point.x, point.y)
	event.pressed = pressed
	_send(event)


func _hud() -> Control:
	return _find("Rush/Hud")


func _name_of(picture: Texture2D) -> String:
	return picture.resource_path.get_file().get_basename()
