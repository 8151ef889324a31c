## Makes the toast shop's moves without gestures.
extends "../commands.gd"

const MOVES := "res://scripts/toast/rules/moves.py"


## With the pantry that the bot would have.
func start_toast_day(level: float) -> void:
	_find("ToastShop").start_round(1, int(level), true)


## Gives the refusal, if there is one.
func toast_sound_move(act: String, food: String, place: float, order: float) -> Variant:
	var moves: Script = load(MOVES)
	var move: Object = moves.Move.new(moves.Act[act], food, int(place), int(order), 0.0, 0.0, 0.0)
	return _find("ToastShop").setting.day.play(move)


func toast_sound_skip(seconds: float) -> void:
	_find("ToastShop").setting.day.advance(seconds)


func toast_sound_visit(station: String) -> void:
	_find("ToastShop/Kitchen").go_to(load(MOVES).Station[station])


func toast_sound_close() -> void:
	_find("ToastShop").setting.day.close()


## Only the sounds hear of it.
func toast_sound_event(event_name: String, detail: String, value: float) -> void:
	var event: Object = load("res://scripts/common/event.py").Event.new(0.0, event_name, {detail: int(value)})
	_find("ToastShop/Sounds").hear(event)


func toast_sound_signal(part: String, signal_name: String, counts: Array) -> void:
	_find("ToastShop/" + part).callv("emit_signal", [signal_name] + counts.map(func(n: float) -> int: return int(n)))
