## What a player of the restaurant game has in hand, and where things are.
extends "../commands.gd"

const COMPILED := "res://compiled/scripts/merge/"

var _refusals := []


## A new saved game on those rows, past the opening dialogue. With no rows it is a newcomer's game.
func merge_play_from(rows: Array) -> void:
	var shop := _find("MergeShop")
	var game: Object = load(COMPILED + "rules/game.gd").Game.new(shop.storybook.terms(), 1, 1)
	if rows:
		game.board.lay_out(rows)
		game.story.heard.append(game.story.talk_due)
	var saving: Script = load(COMPILED + "rules/saving.gd")
	shop.services.saves.store(load("res://scripts/merge/rules/save_form.py").MERGE_FORM, saving.as_save(game))
	shop.open_doors()
	if not _controls().refused.is_connected(_note_refusal):
		_controls().refused.connect(_note_refusal)
	_refusals = []


## Those since the last call.
func merge_refusals() -> Array:
	var news := _refusals
	_refusals = []
	return news


func merge_point_of_cell(cell: float) -> Array:
	return _pair(_controls().countertop.point_of(int(cell)))


func merge_controls_view() -> Dictionary:
	var controls := _controls()
	var game: Object = controls.carrier.game
	var cursor: Object = controls.keys.cursor
	var room: Rect2 = controls.gestures.room
	return {
		"items": game.board.items,
		"inventory": game.market.inventory,
		"taps": game.dispenser.taps,
		"is_at_board": controls.is_at_board,
		"is_in_restaurant": controls.stage.is_in_restaurant,
		"held": controls.carrier.held,
		"selected": controls.carrier.selected,
		"hinted": controls.nudge.pair,
		"cursor": cursor.cell if cursor.button == null else str(controls.hud.get_path_to(cursor.button)),
		"buttons": cursor.buttons().map(func(each: Node) -> String: return str(controls.hud.get_path_to(each))),
		"room": _pair(room.get_center()),
		"room_origin": _pair(root.get_camera_3d().unproject_position(_find("MergeShop").diorama.global_position)),
	}


## The next good move, with the gesture that the coach would show.
func merge_advice() -> Dictionary:
	var move: Object = load(COMPILED + "rules/advice.gd").next_move(_controls().carrier.game)
	var gesture: Array = _controls().gesture_for(move).map(_pair)
	return {"act": _word(move.act), "cell": move.cell, "target": move.target, "gesture": gesture}


## The name of the coach's line, and where the hand points.
func merge_coach() -> Dictionary:
	var hud: Control = _controls().hud
	var cue: Object = hud.coach.cue
	return {"line": cue.line, "points": hud._points_for(cue.move).map(_pair) if cue.move else []}


## As a panel might that a change to the HUD had left over the board.
func cover_the_screen() -> void:
	var panel := Control.new()
	_find("MergeShop/Screens").add_child(panel)
	panel.size = root.get_visible_rect().size


func _controls() -> Node:
	return _find("MergeShop").controls


func _note_refusal(refusal: Variant) -> void:
	_refusals.append(_word(refusal))


func _word(member: StringName) -> String:
	return str(member).get_extension().to_lower()


func _pair(point: Vector2) -> Array:
	return [point.x, point.y]
