## Ways to the end of a diner's shift, and what its cards show.
extends "../commands.gd"

const HASTE := 4.0


## The bot plays the player's own shift, so it counts for their career.
func diner_let_bot_finish() -> void:
	var rush := _find("Rush")
	rush.start_bot()
	Engine.time_scale = HASTE
	await rush.finished
	Engine.time_scale = 1.0


func diner_close_with(cash: float) -> void:
	var rush := _find("Rush")
	rush.shift.takings.bills = int(cash)
	rush.shift.close()
	await rush.finished


func diner_has_focus(path: String) -> bool:
	return _find(path).has_focus()


func diner_speak(language: String) -> void:
	TranslationServer.set_locale(language)
	await get_tree().process_frame
