## Brings up the preview of each of the toast shop's picture cards, with all that it can say.
extends RefCounted

const LONG_NAME := "Legendary Pepper Jack Treasure"
const PLACES := ["/home/player/Pictures/toast-legendary-pepper-jack-treasure-1.png", "toast-challenge-2028-08-28.png", "content://1"]
const SETBACKS := ["NO_FOLDER", "NOT_ALLOWED", "NO_ROOM"]

var _parcel: GDScript = load("res://compiled/scripts/common/saves/parcel.gd")
var _card: Control
## Takes a screen's name and its root controls, and waits while it is looked at.
var _look: Callable


func _init(shop: Node, look: Callable) -> void:
	_card = shop.sharing.preview
	_look = look


func visit() -> void:
	_card.offer("TOAST_SHARE_CHALLENGE", false)
	await _look.call("preview_card_challenge", [_card])
	_card.offer("TOAST_SHARE_INVENTION", true)
	_card.suggest_name(LONG_NAME)
	await _look.call("preview_card_invention", [_card])
	for place: String in PLACES:
		_card.show_receipt(_parcel.Receipt.new(place, null))
		await _look.call("preview_card_saved", [_card])
	for setback: String in SETBACKS:
		_card.show_receipt(_parcel.Receipt.new("", StringName("scripts.common.saves.whole_file.Setback." + setback)))
		await _look.call("preview_card_failed", [_card])
	_card.dismiss()
