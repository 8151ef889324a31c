## The toast shop's picture cards: inventions and challenges to put on them.
extends "../commands.gd"

const ACT := "scripts.toast.rules.moves.Act."
const GOLDEN := 0.64
const FREE_KITCHEN := 0
const CHALLENGE := -1
const VETERANS_DAYS := 60


## Cooks it by the rules in the free kitchen, and shows it off. The first of `layers` is the bread.
func invent(layers: Array, side := "") -> void:
	var shop := _find("ToastShop")
	_cook(shop.setting.day, layers + [layers[0]], "olive", side, "salt", GOLDEN)
	_play(shop.setting.day, "SERVE")
	shop._on_moved()


## Serves the whole challenge, with each side of each toast grilled for that share of the time to burn it.
func finish_challenge(doneness: float, is_relaxed: bool) -> void:
	var shop := _find("ToastShop")
	shop.is_relaxed = is_relaxed
	var day: RefCounted = shop.setting.day
	while not day.is_over:
		day.advance(1.0)
		var order: RefCounted = day.counter.asking
		if order != null:
			var recipe: RefCounted = order.recipe
			_play(day, "TAKE_ORDER")
			_cook(day, recipe.stack, recipe.garnish, recipe.cut, recipe.seasoning, doneness)
			_play(day, "SERVE", "", order.number)
		shop._on_moved()


## With the whole pantry.
func open_free_kitchen() -> void:
	var shop := _find("ToastShop")
	shop._store(shop.cookbook.bots_career(VETERANS_DAYS))
	shop.start_round(1, FREE_KITCHEN, false)


## The challenge's orders, as a player with that many days behind them and that seed gets them on a date.
func challenge_orders(days: float, seed_: float, date: float) -> Array:
	var shop := _find("ToastShop")
	var career: RefCounted = shop.cookbook.bots_career(int(days))
	for regular: Resource in shop.cookbook.regulars.slice(0, int(days) - 1):
		career.loyalty[regular.id] = int(days)
	shop._store(career)
	shop.today = func() -> int: return int(date)
	shop.start_round(int(seed_), CHALLENGE, false)
	return shop.setting.day.counter.coming.map(_describe)


## As the system's dialog does.
func answer_picture_dialog(path: String) -> void:
	_find("Sharing/Courier")._on_save_answered(true, PackedStringArray([path]), 0)


func type_text(text: String) -> void:
	for letter in text:
		var event := InputEventKey.new()
		event.unicode = letter.unicode_at(0)
		event.physical_keycode = OS.find_keycode_from_string(letter.to_upper()) if event.unicode < 128 else KEY_NONE
		for pressed: bool in [true, false]:
			event = event.duplicate()
			event.pressed = pressed
			_send(event)
	await get_tree().process_frame


func _describe(order: RefCounted) -> Array:
	var recipe: RefCounted = order.recipe
	return [order.guest.id, recipe.stack, recipe.slicing, recipe.garnish, recipe.cut, recipe.seasoning]


func _cook(day: RefCounted, stack: Array, garnish: String, cut: String, seasoning: String, doneness: float) -> void:
	for food: String in stack:
		_play(day, "STACK", food)
	_play(day, "GRILL")
	for act: String in ["FLIP", "LIFT_TOAST"]:
		day.advance(doneness * day.terms.grill_seconds / day.terms.perks.heat)
		_play(day, act)
	_play(day, "SLICE", "", 0, 45.0)
	_play(day, "PLATE")
	_play(day, "GARNISH", garnish)
	if cut:
		_play(day, "FRY", cut)
		day.advance(GOLDEN * day.terms.fryer_seconds / day.terms.perks.heat)
		_play(day, "LIFT_BASKET")
		_play(day, "SEASON", seasoning)
		_play(day, "ADD_SIDE")


func _play(day: RefCounted, act: String, food := "", order := 0, angle := 0.0) -> void:
	var moves: GDScript = load("res://compiled/scripts/toast/rules/moves.gd")
	var refusal: Variant = day.play(moves.Move.new(StringName(ACT + act), food, 0, order, 0.0, 0.0, angle))
	if refusal != null:
		push_error("%s %s was refused: %s" % [act, food, refusal])
