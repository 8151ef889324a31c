## The kinds of input that the monkey sends.
extends "aim.gd"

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
