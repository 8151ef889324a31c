## Brings up the toast shop's HUD and each of its cards in turn, with the widest figures.
extends RefCounted

const ToastCards := preload("toast_cards.gd")
const ToastHud := preload("toast_hud.gd")
const KeepsakeTour := preload("keepsake_tour.gd")

const BUSIEST_DAY := 15

var _app: Node
var _shop: Node
## Takes a screen's name and its root controls, and waits while it is looked at.
var _look: Callable


func _init(app: Node, look: Callable) -> void:
	_app = app
	_look = look


## Goes into the toast shop, opens its busiest day, and stops the clock.
func prepare() -> void:
	_app.town.visit("toast")
	while _app.town.shop.name != &"ToastShop" or _app.town.curtain.visible:
		await _app.get_tree().process_frame
	_shop = _app.town.shop
	_shop.start_round(1, BUSIEST_DAY, true)
	_shop.set_physics_process(false)


func go_round() -> void:
	await _visit_hud()
	_shop.hud.hide()
	await ToastCards.new(_shop, _look).visit()
	await KeepsakeTour.new(_shop, _look).visit()


func _visit_hud() -> void:
	await ToastHud.new(_shop, _look).visit(BUSIEST_DAY)
