## Shows the diner's HUD with each of its sentences, and with its widest figures. A shift must have begun.
extends RefCounted

const VALUES := {"guests": "4"}
const MOST_CASH := 888800
const COACH_TOPICS: Array[String] = ["COACH_PRESS", "COACH_LIFT", "COACH_DROP"]
const TOPICS: Array[String] = ["RUSH", "SEATING"]
const DEVICES: Array[String] = ["KEYS", "MOUSE", "PAD", "TOUCH"]
const KEYS := {"move": "WASD", "interact": "Space", "previous_tab": "LB", "next_tab": "RB", "second_action": "Q"}

var _text: Script = load("res://scripts/common/text.py")
var _hud: Control
## Takes a screen's name and its root controls, and waits while it is looked at.
var _look: Callable


func _init(rush: Node, look: Callable) -> void:
	_hud = rush.hud
	_look = look


func visit() -> void:
	_hud.set_process(false)
	_hud.signs.follow(null)
	_hud.money.jump_to(MOST_CASH)
	_hud.goals.begin(MOST_CASH / 2, MOST_CASH)
	_hud.chain.show()
	var toasts := _sentences("^RUSH_(NEWS|SEAT|SKIP|TASKS)_")
	var actions := _sentences("^RUSH_CHAIN_")
	var hints := _hints(TOPICS)
	var lines := _sentences("^RUSH_COACH_")
	var hows := _hints(COACH_TOPICS)
	for turn in maxi(toasts.size(), hints.size() + lines.size()):
		_hud.toasts.clear()
		_hud.toasts.warn(toasts[turn % toasts.size()])
		_hud.chain.action.text = actions[turn % actions.size()]
		_hud.hint.text = hints[turn % hints.size()].replace(" · ", "\n")
		_hud.coach.line.text = lines[turn % lines.size()]
		_hud.coach.how.text = hows[turn % hows.size()]
		_hud.clock.visible = turn % 2 == 0
		_hud.chances.visible = turn % 2 == 1
		_speak(turn >= hints.size())
		await _look.call("diner_coach" if _hud.coach.visible else "diner_hud", [_hud])
	_hud.toasts.clear()


func _speak(is_coaching: bool) -> void:
	_hud.coach.visible = is_coaching
	_hud.coach.how.show()
	_hud.goals.visible = not is_coaching
	_hud.help.visible = not is_coaching


func _hints(topics: Array[String]) -> Array[String]:
	var hints: Array[String] = []
	for topic in topics:
		for device in DEVICES:
			hints.append(_text.say("HINT_%s_%s" % [topic, device], KEYS))
	return hints


func _sentences(pattern: String) -> Array[String]:
	var regex := RegEx.create_from_string(pattern)
	var sentences: Array[String] = []
	for key in TranslationServer.find_translations("ko", true)[0].sentences.keys():
		if regex.search(key) != null:
			sentences.append(_text.say(key, VALUES))
	sentences.sort()
	return sentences
