## Ways to the end of a toast shop's day, and what its cards then announce.
extends "../commands.gd"

const ToastCards := preload("res://addons/workshop/screens/toast_cards.gd")


## Every customer gives that score. Answers with the result as text.
func toast_close_with(score: float) -> String:
	var shop := _find("ToastShop")
	ToastCards.serve_all(shop.setting.day, int(score))
	shop.setting.day.close()
	return await shop.finished


func toast_listen_to_cards() -> void:
	set_meta("heard", [])
	for news: String in ["star_landed", "ranked_up", "achieved", "refused"]:
		_find("ToastShop").cards.connect(news, func() -> void: get_meta("heard").append(news))


## Since it was last asked.
func toast_cards_heard() -> Array:
	var heard: Array = get_meta("heard")
	set_meta("heard", [])
	return heard


## Whether the control with the focus is wholly inside that one.
func toast_focus_is_within(path: String) -> bool:
	return _find(path).get_global_rect().encloses(root.gui_get_focus_owner().get_global_rect())
