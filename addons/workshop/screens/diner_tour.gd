## Brings up the diner's HUD and each of its cards in turn, with the widest figures.
extends RefCounted

const DinerHud := preload("diner_hud.gd")

const BUSIEST_LEVEL := 15
const SECONDS_OF_PLAY := 12
const WALLET := 8888800
const TAKINGS := {"bills": 88800, "tips": 88800, "service": 88800, "chains": 88800, "matches": 88800}
const PENALTIES := 18000

var _app: Node
var _rush: Node
var _cards: Control
## Takes a screen's name and its root controls, and waits while it is looked at.
var _look: Callable


func _init(app: Node, look: Callable) -> void:
	_app = app
	_look = look


## Goes into the diner, lets a queue form, and stops the clock and the animals.
func prepare() -> void:
	_app.town.visit("rush")
	while _app.town.shop.name != &"Rush" or _app.town.curtain.visible:
		await _app.get_tree().process_frame
	_rush = _app.town.shop
	_cards = _rush.cards
	_rush.level_chosen.emit(BUSIEST_LEVEL)
	for second in SECONDS_OF_PLAY:
		_rush.shift.advance(1.0)
		await _app.get_tree().process_frame
	_rush.set_physics_process(false)
	_rush.troupe.process_mode = Node.PROCESS_MODE_DISABLED


func go_round() -> void:
	await _visit_hud()
	_rush.hud.hide()
	await _visit_map()
	await _visit_briefings()
	await _visit_upgrades()
	await _visit_results()
	_rush.hud.show()


func _visit_hud() -> void:
	await DinerHud.new(_rush, _look).visit()


func _visit_map() -> void:
	_cards.welcome(_career(WALLET, 10))
	await _look.call("level_map", [_cards.level_map])
	_cards.put_away()


func _visit_briefings() -> void:
	var card: Control = _cards.briefing
	for index: int in _rush.campaign.levels.size():
		card.show_level(_rush.campaign, index + 1, _rush.campaign.levels[index].goal)
		card.present()
		await _look.call("briefing_%d" % (index + 1), [card])
		card.dismiss()


## With upgrades that can be bought, that cost too much, and that are sold out.
func _visit_upgrades() -> void:
	var card: Control = _cards.upgrade_shop
	var career := _career(88800, 10)
	career.ranks = {"shoes": 9, "tables": 1}
	_cards._show_career(career)
	card.wallet.jump_to(WALLET)
	card.present()
	await _look.call("upgrade_shop", [card])
	card.step_aside(_rush.campaign.upgrades[0].id)
	card.animations.advance(1.0)
	await _look.call("upgrade_shop_aside", [card])
	card.go_back()
	card.dismiss()


func _visit_results() -> void:
	var card: Control = _cards.result_card
	var takings: Object = _rush.shift.takings
	for ending: String in ["won", "lost", "relaxed"]:
		for figure: String in TAKINGS:
			takings.set(figure, TAKINGS[figure] / (20 if ending == "lost" else 1))
		takings.penalties = PENALTIES
		var career := _career(WALLET, BUSIEST_LEVEL - int(ending == "lost"))
		career.best[str(BUSIEST_LEVEL)] = TAKINGS.bills
		_cards.show_result(_rush.setting, career, ending == "won", ending == "relaxed")
		card.stars.show_level(_rush.setting.level, takings.cash)
		await _look.call("result_card_" + ending, [card])
		_cards.put_away()


func _career(wallet: int, passed: int) -> Object:
	var career: Object = _rush.campaign.bots_career(1)
	career.wallet = wallet
	career.passed = passed
	for index in passed:
		career.best[str(index + 1)] = _rush.campaign.levels[index].goal * (1 + index % 3)
	return career
