## Sends seeded random input through each shop in turn, and then has the bot finish the round that is left.
extends "antics.gd"

## What shows that the bot is really playing, in the shops whose rounds end by the clock.
const EARNINGS := {"cafe": "cafe delivered", "rush": "rush paid"}
const TIME_TO_EARN := 75.0
## After this many inputs out of the shop's play, or a tenth of a short run, the monkey is led back to it.
const LONGEST_OUTING := 100
## One input in so many is followed by a few seconds of the bot, which gets the round further.
const INTERLUDE_EVERY := 250


class Witness:
	extends Logger

	var errors := 0

	func _log_error(_function: String, _file: String, _line: int, _code: String, _why: String,
			_notify: bool, _type: int, _traces: Array[ScriptBacktrace]) -> void:
		errors += 1


var _witness := Witness.new()
var _inputs: Dictionary[String, int] = {}
var _places: Dictionary[String, int] = {}
var _sent := 0
var _finished: Array[String] = []
## Reading a shop from the disk at each visit would take most of the run.
var _scenes: Dictionary[String, PackedScene] = {}


func visit() -> Dictionary:
	_dice.seed = int(plan.seed)
	OS.add_logger(_witness)
	tree_changed.connect(func() -> void: _is_surveyed = false)
	for shop: String in plan.shops:
		await _rampage(shop, int(plan.inputs_a_shop))
		if plan.hands_over:
			await _hand_over(shop)
	OS.remove_logger(_witness)
	return {"inputs": _inputs, "places": _places, "events": events, "finished": _finished, "digest": digest}


func _rampage(shop: String, count: int) -> void:
	var kinds := ODDS.keys()
	var odds := PackedFloat32Array(ODDS.values())
	var longest_outing := mini(LONGEST_OUTING, roundi(count / 10.0))
	var outing := longest_outing
	for turn in count:
		if outing >= longest_outing:
			outing = 0
			await _return_to_play(shop)
		# Sounds draw on the engine's generator too, and they end by the real clock.
		seed(_dice.randi())
		var kind: String = kinds[_dice.rand_weighted(odds)]
		if top_card() == town.pause_card and not _one_in(12):
			kind = "_go_on_from_pause"
		var where := place()
		if town.shop:
			_scenes[shop_name()] = load(town.shop.scene_file_path)
		var errors := _witness.errors
		_inputs[kind] = _inputs.get(kind, 0) + 1
		_places[where] = _places.get(where, 0) + 1
		_sent += 1
		await call(kind)
		await _dawdle()
		if _witness.errors > errors:
			complain("the errors above came with input %d, %s in %s" % [_sent, kind, where])
		_check_order_of_cards()
		outing = outing + 1 if top_card() != null or shop_name() != shop else 0
		if _one_in(INTERLUDE_EVERY) and top_card() == null and is_playing() and _has_work():
			hands.let_go()
			await let_bot_play(_dice.randf_range(2.0, 10.0))


## Or a finger would reach one card, while the keys and Back went to another.
func _check_order_of_cards() -> void:
	var top := top_card()
	for card: Control in _cards._open_cards:
		var rise: int = top.get_canvas_layer_node().layer - card.get_canvas_layer_node().layer
		# The curtain rises from whatever has opened behind it.
		if card != town.curtain and (rise < 0 or (rise == 0 and card.is_greater_than(top))):
			complain("%s is drawn over the card that opened last, after input %d" % [card.name, _sent])


func _hand_over(shop: String) -> void:
	if not await _return_to_play(shop):
		return
	if not _has_work():
		await reach_round(shop)
	var earned: int = events.get(EARNINGS.get(shop, ""), 0)
	var cards := end_cards.size()
	var seconds := await let_bot_play(LONGEST_ROUND)
	if end_cards.size() == cards or end_cards[-1].is_empty():
		complain("the bot did not finish in %d s, after input %d" % [seconds, _sent])
	elif shop in EARNINGS and seconds > TIME_TO_EARN and events.get(EARNINGS[shop], 0) == earned:
		complain("the bot earned nothing in %d s, after input %d" % [seconds, _sent])
	else:
		_finished.append(shop)


## Closes the cards over a round that is under way in that shop, or else begins one.
func _return_to_play(shop: String) -> bool:
	hands.let_go()
	if root.size in SLIVERS:
		root.size = WINDOWS[0]
	await wait(0.3)
	for press in MOST_PRESSES:
		if shop_name() != shop or not is_playing():
			return await reach_round(shop)
		if top_card() == null:
			return true
		await go_back()
	complain("Back does not lead to the round")
	return false


## The toast shop's free kitchen has no customers and no end.
func _has_work() -> bool:
	return not (shop_name() == "toast" and town.shop.setting.number == 0)
