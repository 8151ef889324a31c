## Answers a test's questions about the exported game, with the commands that the desktop tests use.
## It is never in the pack: stage.js puts it beside it, with an override.cfg that starts it.
extends "basics.gd"

var _window := JavaScriptBridge.get_interface("window")
var _listener := JavaScriptBridge.create_callback(_answer)


func _ready() -> void:
	_window.askGame = _listener


func _answer(arguments: Array) -> void:
	var command: Array = JSON.parse_string(arguments[0])
	_window.gameAnswer = JSON.stringify(callv(command[0], command.slice(1)))


## A point of the game's canvas, in the window's pixels.
func in_window(x: float, y: float) -> Array:
	var point := _in_window(x, y)
	return [point.x, point.y]


func draw_frames(is_on: bool) -> void:
	RenderingServer.render_loop_enabled = is_on


## The bot plays the player's own round, so its result is saved.
func hand_over_to_bot() -> void:
	_find("Town").shop.start_bot()


func saved_progress() -> Dictionary:
	return _find("Saves").archive.progress()


## A label's text, cut where it is drawn on a new line.
func lines_of(path: String) -> Array:
	var label: Label = _find(path)
	var text := label.atr(label.text)
	var lines := [""]
	var top := label.get_character_bounds(0).position.y
	for index in text.length():
		var box := label.get_character_bounds(index)
		if box.has_area() and box.position.y > top:
			top = box.position.y
			lines.append("")
		lines[-1] += text[index]
	return lines


## Where a hand goes next for a move in the toast shop: the point of a tap, or the two of a drag.
func toast_gesture(act: String, food: String) -> Array:
	var controls := _find("ToastShop/Controls")
	var moves: GDScript = load("res://compiled/scripts/toast/rules/moves.gd")
	var move: RefCounted = moves.Move.new(StringName("scripts.toast.rules.moves.Act." + act), food, 0, 0, 0.0, 0.0, 0.0)
	return controls.gesture_for(move).map(func(point: Vector2) -> Array: return [point.x, point.y])


## A newcomer has no card to choose from until their first day is over.
func choose_toast_level(level: float) -> void:
	_find("ToastShop/Cards").level_chosen.emit(int(level))


## Where a hand goes next for the restaurant game's advised move: the point of a tap, or the two of a drag.
func merge_gesture() -> Array:
	var shop := _find("MergeShop")
	var move: RefCounted = load("res://compiled/scripts/merge/rules/advice.gd").next_move(shop.setting.game)
	return shop.controls.gesture_for(move).map(func(point: Vector2) -> Array: return [point.x, point.y])
