## Puts a day of the toast shop into its busiest states, through the rules.
extends RefCounted

const RULES := "res://scripts/toast/rules/%s.py"
const STEP := 0.5
const LONGEST_WAIT := 600
const TALLEST: Array[String] = ["ham", "cheddar", "tomato", "lettuce", "bacon", "egg", "ketchup"]
const MOST_TIP := 18880
const MOST_SPEED_TIP := 2880

var _shop: Node
var _day: RefCounted


func _init(shop: Node) -> void:
	_shop = shop
	_day = shop.setting.day


func skip(seconds: float) -> void:
	for step in ceili(seconds / STEP):
		_day.advance(STEP)
	_shop._on_moved()


func take_advice() -> Variant:
	var move: RefCounted = load(RULES % "advice").next_move(_day)
	if move == null:
		return null
	_day.play(move)
	_shop._on_moved()
	return String(move.act).get_extension()


## A full rail, someone asking, and something on every hob and in every basket.
func crowd() -> void:
	for order: RefCounted in [_day.counter.coming[0], _day.counter.coming[4]]:
		order.recipe.layers.assign(TALLEST)
		order.recipe.cut = "curly"
		order.recipe.seasoning = "herbs"
	_day.counter.coming[0].recipe.special = "three_cheese"
	for step in LONGEST_WAIT:
		skip(STEP)
		if _day.counter.asking != null and _play("TAKE_ORDER") != null:
			break
	for place in _day.stove.grill.size():
		for food: String in _day.counter.tickets[-1 - place].recipe.stack:
			_play("STACK", food)
		_play("GRILL")
		_play("FRY", "straight", place)
		skip(4.0)
	_play("FLIP")
	for food: String in _day.counter.tickets[0].recipe.stack.slice(0, 3):
		_play("STACK", food)


## Shows a verdict with every row, and the widest figures.
func judge() -> void:
	var marks: RefCounted = load(RULES % "marks").Marks.new({"build": 100, "grill": 100, "sides": 100, "finish": 100})
	var order: RefCounted = _day.counter.tickets[0]
	var verdict: RefCounted = load(RULES % "tips").Verdict.new(order, marks, MOST_TIP, MOST_SPEED_TIP, 2, true)
	_shop.hud.verdict.present(verdict, _shop.cookbook.regular(order.guest.id))


func _play(act: String, food := "", place := 0) -> Variant:
	var member := StringName("scripts.toast.rules.moves.Act." + act)
	var refusal: Variant = _day.play(load(RULES % "moves").Move.new(member, food, place, 0, 0.0, 0.0, 0.0))
	_shop._on_moved()
	return refusal
