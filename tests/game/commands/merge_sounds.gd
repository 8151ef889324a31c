## Makes the restaurant game's moves without gestures.
extends "../commands.gd"

const RULES := "res://scripts/merge/rules/"


func merge_sound_move(act: String, cell: float, item: String, choice: float) -> void:
	var moves: Script = load(RULES + "moves.py")
	_find("MergeShop").controls.attempt(moves.Move.new(moves.Act[act], int(cell), 0, item, int(choice)))


## A move a frame, until the chapter is finished.
func merge_sound_chapter() -> void:
	var shop := _find("MergeShop")
	while shop.is_playing:
		shop.controls.attempt(load(RULES + "advice.py").next_move(shop.setting.game))
		await get_tree().process_frame


## Only the sounds hear of it.
func merge_sound_event(event_name: String, detail: String, value: float) -> void:
	var event: Object = load("res://scripts/common/event.py").Event.new(0.0, event_name, {detail: int(value)})
	_find("MergeShop").sounds.hear(event)
