## Brings up each of the toast shop's cards in turn, with the widest figures and the most news.
extends RefCounted

const WALLET := 8888800
const DATE := 20281228
const CHALLENGE := -1
const SOME_DAY := 9
const ENDLESS_DAY := 888
const PAGES := ["CalendarPage", "RegularsPage", "RecipeBook", "AchievementsPage", "UpgradeShop"]

var _shop: Node
var _cards: Control
## Takes a screen's name and its root controls, and waits while it is looked at.
var _look: Callable


func _init(shop: Node, look: Callable) -> void:
	_shop = shop
	_cards = shop.cards
	_look = look


func visit() -> void:
	var playing: RefCounted = _shop.setting
	for day: int in [3, ENDLESS_DAY, SOME_DAY]:
		_cards.welcome(_career(day), DATE)
		await _look.call("home_card_%d" % day, [_cards.home])
		if day != 3:
			await _visit_pages(day)
	for day: int in [CHALLENGE] + range(1, _shop.cookbook.days.size() + 1):
		_cards.home.day_picked.emit(day)
		await _look.call("day_card_%d" % day, [_cards.day_card])
		_cards.day_card.go_back()
	await _visit_result("won", _shop.cookbook.days.size(), 100)
	await _visit_result("lost", _shop.cookbook.days.size(), 68)
	await _visit_result("first", 1, 90)
	await _visit_result("challenge", CHALLENGE, 88)
	_cards.put_away()
	await _visit_award()
	_shop.setting = playing


## Marks every order of a day with that score, without a plate.
static func serve_all(day: RefCounted, score: int) -> void:
	var marks: GDScript = load("res://compiled/scripts/toast/rules/marks.gd")
	var tips: GDScript = load("res://compiled/scripts/toast/rules/tips.gd")
	var counter: RefCounted = day.counter
	for waiting: Array in [counter.tickets, counter.queue, counter.coming]:
		for order: RefCounted in waiting:
			var given: RefCounted = marks.Marks.new({"build": score, "grill": score})
			counter.verdicts.append(tips.Verdict.new(order, given, score * 100, 0, 1, order.number % 3 == 0))
		waiting.clear()


func _visit_pages(day: int) -> void:
	for page: String in PAGES:
		var card: Control = _cards.get_node(page)
		_cards.home.page_pressed.emit(page)
		await _look.call("%s_%d" % [page.to_snake_case(), day], [card])
		card.go_back()


func _visit_result(ending: String, number: int, score: int) -> void:
	_shop._set_up(number, _career(SOME_DAY if number != 1 else 1), 1)
	var setting: RefCounted = _shop.setting
	serve_all(setting.day, score)
	var banked := _career(setting.career.day)
	if number == CHALLENGE:
		banked.add_challenge(setting.date, setting.day, true)
	else:
		banked.add_day(number, setting.day)
	_cards.show_result(setting, banked, false)
	if setting.day.is_won:
		_cards.result.scoreboard.land_star()
	await _look.call("day_result_" + ending, [_cards.result])


func _visit_award() -> void:
	var after := _career(1)
	after.tallies["happy_vips"] = 88
	var before := _career(1)
	before.tallies["happy_vips"] = 1
	_cards.announce_achievements(before, after)
	await _look.call("toast_award", [_cards.toasts])
	_cards.toasts.clear()


func _career(day: int) -> RefCounted:
	var career: RefCounted = _shop.cookbook.bots_career(day)
	career.wallet = WALLET if day == ENDLESS_DAY else 38800
	career.challenge_date = DATE
	career.challenge_best = 100 if day > 3 else 0
	career.starred = range(1, mini(day, 100)).filter(func(each: int) -> bool: return each % 3 != 0)
	career.tallies["served"] = 3 * (day - 1)
	career.tallies["tips"] = 288800
	for index: int in mini(day - 1, _shop.cookbook.regulars.size()):
		career.loyalty[_shop.cookbook.regulars[index].id] = 12 - index
	return career
