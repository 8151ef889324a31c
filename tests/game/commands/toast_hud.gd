## The toast shop's HUD: what it shows, and where its controls are.
extends "../commands.gd"

const Staging := preload("res://addons/workshop/screens/toast_staging.gd")


func open_toast_day(level: float) -> void:
	_shop().start_round(1, int(level), true)


## The next advised move, made without a gesture. Answers with its act, or null if there is none.
func take_toast_advice() -> Variant:
	return Staging.new(_shop()).take_advice()


func skip_toast_time(seconds: float) -> void:
	Staging.new(_shop()).skip(seconds)


func crowd_toast_shop() -> void:
	Staging.new(_shop()).crowd()


func judge_toast_plate() -> void:
	Staging.new(_shop()).judge()


func point_of_toast_ticket(order: float) -> Array:
	var point: Vector2 = _shop().hud.point_of_ticket(int(order))
	return [point.x, point.y]


func toast_ticket_at(x: float, y: float) -> int:
	return _shop().hud.ticket_at(Vector2(x, y))


func _shop() -> Node:
	return _find("ToastShop")
