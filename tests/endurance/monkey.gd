## Sends seeded random input through each shop in turn, and then has the bot finish the round that is left.
extends "visitor.gd"

## How often each kind of input comes. Each is a method.
const ODDS := {
	"_tap": 300,
	"_drag": 130,
	"_advised_gesture": 130,
	"_put_finger_down": 40,
	"_slide_finger": 40,
	"_lift_finger": 70,
	"_click_other_button": 20,
	"_press_key": 130,
	"_hold_key": 15,
	"_press_pad": 70,
	"_push_stick": 20,
	"_let_go": 15,
	"_pause": 3,
	"_back": 6,
	"_look_away": 2,
	"_resize": 4,
	"_change_language": 3,
	"_change_shop": 1,
}
const KEYS: Array[Key] = [
	KEY_W, KEY_A, KEY_S, KEY_D, KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_E, KEY_E, KEY_E, KEY_ENTER,
	KEY_ENTER, KEY_SPACE, KEY_Q, KEY_R, KEY_F, KEY_X, KEY_J, KEY_L, KEY_TAB, KEY_BACKSPACE, KEY_1, KEY_END,
]
const PAD_BUTTONS: Array[JoyButton] = [
	JOY_BUTTON_A, JOY_BUTTON_A, JOY_BUTTON_A, JOY_BUTTON_B, JOY_BUTTON_X, JOY_BUTTON_Y,
	JOY_BUTTON_LEFT_SHOULDER, JOY_BUTTON_RIGHT_SHOULDER,
	JOY_BUTTON_DPAD_UP, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_DPAD_RIGHT,
]
const OTHER_BUTTONS: Array[MouseButton] = [
	MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN,
]
const WINDOWS: Array[Vector2i] = [
	Vector2i(1280, 720), Vector2i(720, 1280), Vector2i(800, 360), Vector2i(360, 800),
	Vector2i(1024, 768), Vector2i(2560, 1080), Vector2i(700, 700),
]
## Too small to play in, but a window may be dragged through them.
const SLIVERS: Array[Vector2i] = [Vector2i(64, 64), Vector2i(1600, 90), Vector2i(90, 1000)]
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


var _dice := RandomNumberGenerator.new()
var _witness := Witness.new()
var _inputs: Dictionary[String, int] = {}
var _places: Dictionary[String, int] = {}
var _sent := 0
var _finished: Array[String] = []
var _pressables: Array[Node] = []
var _things: Array[Node] = []
var _is_surveyed := false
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


# Inputs


func _tap() -> void:
	await _stroke([_target()])


func _drag() -> void:
	await _stroke([_target(), _target()])


## What the coach would show, so that the monkey gets past the first steps.
func _advised_gesture() -> void:
	var points: Array = []
	if shop_name() in ["toast", "merge"] and is_playing() and not paused:
		var advice: Script = load("res://scripts/%s/rules/advice.py" % shop_name())
		var setting: Object = town.shop.setting
		var move: Object = advice.next_move(setting.day if shop_name() == "toast" else setting.game)
		points = town.shop.controls.gesture_for(move) if move else []
	await _stroke(points if points else [_thing(), _thing()].slice(0, _dice.randi_range(1, 2)))


func _put_finger_down() -> void:
	hands.press(_dice.randi_range(Hands.MOUSE, 2), _target())


func _slide_finger() -> void:
	hands.move(_pick(hands.down.keys()) if hands.down else Hands.MOUSE, _target())


func _lift_finger() -> void:
	if hands.down:
		hands.lift(_pick(hands.down.keys()), _one_in(4))
	else:
		await _tap()


func _click_other_button() -> void:
	hands.click(_pick(OTHER_BUTTONS), _target())


func _press_key() -> void:
	var code: Key = _pick(KEYS)
	hands.key(code, true)
	await _dawdle()
	hands.key(code, false)


func _hold_key() -> void:
	hands.key(_pick(KEYS), true)


func _press_pad() -> void:
	var button: JoyButton = _pick(PAD_BUTTONS)
	hands.pad_button(button, true)
	await _dawdle()
	hands.pad_button(button, false)


func _push_stick() -> void:
	hands.pad_axis(_dice.randi_range(0, JOY_AXIS_TRIGGER_RIGHT), _pick([-1.0, -0.4, 0.0, 0.0, 0.6, 1.0]))


func _let_go() -> void:
	hands.let_go()


func _pause() -> void:
	var code: Key = _pick([KEY_P, KEY_ESCAPE, KEY_NONE])
	for is_down: bool in [true, false]:
		if code == KEY_NONE:
			hands.pad_button(JOY_BUTTON_START, is_down)
		else:
			hands.key(code, is_down)


## Left to chance, most pauses would end in leaving the shop.
func _go_on_from_pause() -> void:
	var button: Control = town.pause_card.find_child("OpenSettings" if _one_in(8) else "Resume")
	await _stroke([button.get_global_rect().get_center()])


func _back() -> void:
	notify(Node.NOTIFICATION_WM_GO_BACK_REQUEST)


func _look_away() -> void:
	var is_phone := _one_in(2)
	notify(Node.NOTIFICATION_APPLICATION_PAUSED if is_phone else Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
	await _dawdle()
	notify(Node.NOTIFICATION_APPLICATION_RESUMED if is_phone else Node.NOTIFICATION_APPLICATION_FOCUS_IN)


func _resize() -> void:
	root.size = _pick(SLIVERS if _one_in(8) else WINDOWS)


func _change_language() -> void:
	app.settings.change("language", "ko" if app.settings.preferences.language == "en" else "en")


## With whatever fingers and keys are down.
func _change_shop() -> void:
	if root.size in SLIVERS:
		root.size = WINDOWS[0]
	if top_card() == null:
		await go_back()
	if top_card() == town.pause_card:
		await tap(town.pause_card.find_child("CloseUp"))
		await wait(_dice.randf())
	if top_card() == town.title:
		var shop: String = _pick(SHOPS)
		await tap(town.title.find_child("Start" if shop == "cafe" else shop.capitalize(), true, false))


# Aim and timing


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
