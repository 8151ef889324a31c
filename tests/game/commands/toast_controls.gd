## What a player of the toast shop can see. Things go by name: "stack", "toast 1", "food ham".
extends "../commands.gd"

const COMPILED := "res://compiled/scripts/toast/"
const KINDS := "scripts.toast.input.target.Kind."

var _refusals := []


## That day, with the pantry and the upgrades of someone who has come that far.
func toast_start(level: float, career_day: float) -> void:
	var shop := _find("ToastShop")
	shop._store(shop.cookbook.bots_career(int(career_day)))
	shop.level_chosen.emit(int(level))
	if not _controls().refused.is_connected(_note_refusal):
		_controls().refused.connect(_note_refusal)
	_refusals = []


## Those since the last call.
func toast_refusals() -> Array:
	var news := _refusals
	_refusals = []
	return news


func toast_point(target: String) -> Array:
	return _pair(_controls().aim.point_of(_target(target)))


func toast_point_on_bread(target: String, x: float, z: float) -> Array:
	return _pair(_controls().aim.point_on_bread(_target(target), Vector2(x, z)))


func toast_view() -> Dictionary:
	var controls := _controls()
	var day: Object = _find("ToastShop").setting.day
	var steering := controls.get_node("Steering")
	var marks := controls.get_node("UnderHud/Marks")
	var tray: Control = controls.tray
	return {
		"station": _word(controls.carrier.aim.station),
		"is_settled": controls.is_settled,
		"is_over": day.is_over,
		"camera": controls.kitchen.camera.position.x,
		"foods": tray.foods,
		"scroll": tray.scroll.offset,
		"scroll_length": tray.scroll.length,
		"arrows": [tray.earlier.is_visible_in_tree(), tray.later.is_visible_in_tree()],
		"tray": _pair(tray.position) + _pair(tray.position + tray.size),
		"held": _name(controls.carrier.held),
		"held_at": _pair(controls.carrier.point),
		"over": _name(controls.carrier.over),
		"selected": _name(marks.selected()) if marks.brackets.visible else "",
		"aim": _pair(steering.offset),
		"knife": steering.degrees,
		"open_ticket": controls.hud.selected,
		"pieces": day.board.sandwich.pieces.map(func(piece: Object) -> Array: return [piece.food, piece.x, piece.z]),
		"rack": day.finishing.rack.map(func(toast: Object) -> Array: return [toast.slice_angle, toast.slice_miss]),
	}


## The next good move, once there is one, with the gesture that the coach would show.
func toast_advice() -> Dictionary:
	var advice: Script = load(COMPILED + "rules/advice.gd")
	var day: Object = _find("ToastShop").setting.day
	while not day.is_over:
		var move: Object = advice.next_move(day) if _controls().is_settled else null
		if move != null:
			return {
				"act": _word(move.act), "food": move.food, "place": move.place, "order": move.order,
				"angle": move.angle, "station": _word(move.station),
				"gesture": _controls().gesture_for(move).map(_pair),
			}
		await get_tree().process_frame
	return {}


func _controls() -> Node:
	return _find("ToastShop").controls


func _note_refusal(refusal: Variant) -> void:
	_refusals.append(_word(refusal))


func _target(wanted: String) -> Object:
	var detail := wanted.get_slice(" ", 1) if " " in wanted else "0"
	var kind := StringName(KINDS + wanted.get_slice(" ", 0).to_upper())
	return load(COMPILED + "input/target.gd").Target.new(kind, int(detail), "" if detail.is_valid_int() else detail)


func _name(target: Object) -> String:
	if target == null:
		return ""
	var kind := _word(target.kind)
	if target.food:
		return "%s %s" % [kind, target.food]
	return "%s %d" % [kind, target.place] if kind in ["ticket", "toast", "basket", "rack", "carton"] else kind


func _word(member: StringName) -> String:
	return str(member).get_extension().to_lower()


func _pair(point: Vector2) -> Array:
	return [point.x, point.y]
