## Brings up the restaurant game's HUD and each of its cards in turn, with the widest figures.
extends RefCounted

const Staging := preload("merge_staging.gd")
const StoryTour := preload("story_tour.gd")

## Not the player's own, so the HUD also says that nothing is saved.
const CHAPTER := 3
## Their tasks are the most, and want the most.
const BUSIEST := ["alley_tables", "harbour_lanterns", "glasshouse_chandelier"]
const COINS := 8888
const CELL := 44
const THIN_DUST := 17
const SELECTED := ["vacuum", "golden_cat", "screwdriver", "basket"]
const STORED: Array[String] = ["screwdriver", "chandelier", "vacuum"]
const SENTENCES := "^MERGE_(REFUSAL|NEWS|COACH)_"

var _text: Script = load("res://scripts/common/text.py")
var _app: Node
var _shop: Node
var _hud: Control
var _game: RefCounted
var _staging: Staging
## Takes a screen's name and its root controls, and waits while it is looked at.
var _look: Callable


func _init(app: Node, look: Callable) -> void:
	_app = app
	_look = look


func prepare() -> void:
	_app.town.visit("merge")
	while _app.town.shop.name != &"MergeShop" or _app.town.curtain.visible:
		await _app.get_tree().process_frame
	_shop = _app.town.shop
	_shop.start_round(1, CHAPTER, false)
	_hud = _shop.hud
	_game = _shop.setting.game
	_staging = Staging.new(_shop)
	_staging.discover_all()
	_game.market.coins = COINS


func go_round() -> void:
	for renovation: String in BUSIEST + [""]:
		await _visit_tasks(renovation)
	await _visit_selections()
	await _visit_sentences()
	_game.market.inventory.assign(STORED)
	_shop.cards.show_inventory()
	await _visit_card("inventory_card", _shop.cards.inventory)
	_shop.cards.show_shop()
	await _visit_card("item_shop", _shop.cards.shop)
	for item: String in SELECTED:
		_shop.cards.show_item(item)
		await _visit_card("item_card_" + item, _shop.cards.item_card)
	await StoryTour.new(_shop, _look).go_round()


## With the first task ready, and then with all of them in.
func _visit_tasks(renovation: String) -> void:
	_staging.skip_to(renovation)
	_game.market.inventory.assign(_game.story.open_tasks()[0].wants)
	_staging.show_afresh()
	if _shop.controls.stage.is_moving:
		await _shop.controls.stage.arrived
	_hud.toasts.clear()
	var label := renovation if renovation else "orders"
	await _visit_hud_and_list(label)
	if renovation:
		for task: RefCounted in _game.story.open_tasks():
			_game.story.hand_in(task)
		_hud.refresh()
		await _visit_hud_and_list(label + "_paid")


func _visit_hud_and_list(label: String) -> void:
	await _look.call("merge_hud_" + label, [_hud])
	_shop.cards.show_tasks()
	await _visit_card("task_list_" + label, _shop.cards.task_list)


func _visit_selections() -> void:
	for item: String in SELECTED:
		_staging.put(item, CELL)
		_hud.select(CELL)
		await _look.call("merge_hud_" + item, [_hud])
	_staging.put("", CELL)
	_hud.select(THIN_DUST)
	await _look.call("merge_hud_dusty", [_hud])
	_game.market.last_sold = SELECTED[0]
	_hud.select(-1)
	await _look.call("merge_hud_sold", [_hud])
	_game.market.last_sold = ""


func _visit_sentences() -> void:
	var values := {"item": _text.plain("MERGE_ITEM_VACUUM", {}), "level": "3"}
	var wanted := RegEx.create_from_string(SENTENCES)
	_hud.set_process(false)
	for key in TranslationServer.find_translations("ko", true)[0].sentences.keys():
		if wanted.search(key) == null:
			continue
		_hud.toasts.clear()
		_hud.coach.visible = key.begins_with("MERGE_COACH_")
		if _hud.coach.visible:
			_hud.coach.line.text = _text.say(key, values)
		else:
			_hud.toasts.warn(_text.say(key, values))
		await _look.call("merge_sentences", [_hud])
	_hud.toasts.clear()
	_hud.set_process(true)


func _visit_card(screen: String, card: Control) -> void:
	await _look.call(screen, [card])
	card.dismiss()
