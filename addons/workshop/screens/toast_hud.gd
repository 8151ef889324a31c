## Shows the toast shop's HUD at each station, with each of its sentences and its widest figures.
extends RefCounted

const Staging := preload("toast_staging.gd")

const FREE_KITCHEN := 0
const LESSON_DAY := 1
const MOST_TIPS := 188880
const LONGEST_FOOD := "TOAST_FOOD_STRAIGHT"
const TITLES := "^TOAST_(SPECIAL|GUEST)_(?!.*DETAIL)"
const STATIONS: Array[String] = ["ORDER", "BUILD", "GRILL", "FRY", "FINISH"]
const ACTS: Array[String] = ["TAKE_ORDER", "GRILL", "PLATE", "SERVE", "SHOW_OFF"]

var _text: Script = load("res://scripts/common/text.py")
var _shop: Node
var _hud: Control
## Takes a screen's name and its root controls, and waits while it is looked at.
var _look: Callable


func _init(shop: Node, look: Callable) -> void:
	_shop = shop
	_hud = shop.hud
	_look = look


## Leaves the shop at the start of that day.
func visit(busiest_day: int) -> void:
	_shop.start_round(1, FREE_KITCHEN, true)
	await _look.call("toast_hud_free", [_hud])
	await _visit_lesson()
	_shop.start_round(1, busiest_day, true)
	Staging.new(_shop).crowd()
	_hud.takings.tips.jump_to(MOST_TIPS)
	for station: String in STATIONS:
		_stand_at(station)
		await _look.call("toast_hud_" + station.to_lower(), [_hud])
	Staging.new(_shop).judge()
	await _look.call("toast_hud_verdict", [_hud])
	_shop.start_round(1, busiest_day, true)


func _visit_lesson() -> void:
	_shop.start_round(1, LESSON_DAY, true)
	var staging := Staging.new(_shop)
	staging.skip(4.0)
	await _look.call("toast_hud_welcome", [_hud])
	staging.take_advice()
	await _visit_sentences()


func _visit_sentences() -> void:
	_stand_at("BUILD")
	_hud.set_physics_process(false)
	var lines := _keys("^TOAST_COACH_")
	var refusals := _keys("^TOAST_REFUSAL_")
	var titles := _keys(TITLES)
	for turn in [lines.size(), refusals.size(), titles.size()].max():
		_hud.toasts.clear()
		_hud.coach.make_room(_hud.rail, _hud.toasts)
		_hud.coach.line.text = _text.say(lines[turn % lines.size()], {"food": _text.plain(LONGEST_FOOD)})
		# A wrapped label knows its height a frame later.
		await _hud.get_tree().process_frame
		_hud.coach.make_room(_hud.rail, _hud.toasts)
		if _hud.coach.get_global_rect().intersects(_hud.toasts.get_global_rect()):
			await _look.call("toast_hud_coach", [_hud])
		_hud.toasts.warn(_text.say(refusals[turn % refusals.size()]))
		_hud.coach.make_room(_hud.rail, _hud.toasts)
		_hud.open_ticket.title.text = titles[turn % titles.size()]
		_hud.action.words.text = "TOAST_ACT_" + ACTS[turn % ACTS.size()]
		await _look.call("toast_hud_sentences", [_hud])


func _stand_at(station: String) -> void:
	var kitchen: Node = _shop.kitchen
	kitchen.camera.jump_to(kitchen.get(station.to_lower()))
	kitchen.go_to(StringName("scripts.toast.rules.moves.Station." + station))


func _keys(pattern: String) -> Array:
	var regex := RegEx.create_from_string(pattern)
	var keys: Array = TranslationServer.find_translations("ko", true)[0].sentences.keys()
	keys.sort()
	return keys.filter(func(key: String) -> bool: return regex.search(key) != null)
