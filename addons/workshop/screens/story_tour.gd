## Brings up the screens over the restaurant, each with the longest words that the language has for it.
extends RefCounted

const LONGEST := 2

var _shop: Node
var _screens: Control
var _look: Callable


func _init(shop: Node, look: Callable) -> void:
	_shop = shop
	_screens = shop.renovating
	_look = look


## The story must be over, so that every piece can be restyled.
func go_round() -> void:
	_shop.hud.make_way(true)
	await _visit_talks()
	await _visit_plans()
	for index: int in _shop.storybook.chapters.size():
		_screens.chapter_card.describe(_shop.setting, index + 1)
		_screens.chapter_card.celebrate()
		_screens.chapter_card._set_awake(true)
		await _look.call("chapter_card", [_screens.chapter_card])
	_screens.chapter_card.dismiss()
	_screens.stage.go_to_board()
	_shop.hud.make_way(false)


func _visit_talks() -> void:
	var lines := []
	for talk: Resource in _shop.storybook.talks:
		lines.append_array(talk.lines)
	var by_words := _longest(lines, func(line: Resource) -> String: return line.words_key)
	var by_name := _longest(lines, func(line: Resource) -> String: return line.speaker.name_key)
	for line: Resource in by_words + by_name.slice(0, 1):
		var talk: Resource = _shop.storybook.talks[0].duplicate()
		talk.lines = talk.lines.slice(0, 1)
		talk.lines[0] = line
		_screens.dialogue.tell(talk)
		_screens.dialogue.words.visible_ratio = 1.0
		await _look.call("dialogue", [_screens.dialogue])
	_screens.dialogue.dismiss()


func _visit_plans() -> void:
	var plans: Control = _screens.plans
	var renovations: Array = _shop.setting.game.story.renovations
	var styles := []
	for renovation: RefCounted in renovations.filter(func(each: RefCounted) -> bool: return each.styles > 1):
		for index: int in renovation.styles:
			styles.append([renovation.id, ("MERGE_STYLE_%s_%d" % [renovation.id, index + 1]).to_upper()])
	plans.unfold()
	for style: Array in _longest(styles, func(each: Array) -> String: return each[1]):
		plans.restyle_page.choices.offer_styles(_shop.storybook.project(style[0]), 0)
		await _look.call("plans_styles", [plans])
	plans.restyle_page.turn(1)
	await _look.call("plans_layouts", [plans])
	plans.restyle_page.hide()
	plans.fix_page.show()
	for renovation: RefCounted in _longest(renovations, func(each) -> String: return "MERGE_FIX_" + each.id.to_upper()):
		plans.fix_page.offer(_shop.setting, renovation)
		await _look.call("plans_fix", [plans])
	plans.dismiss()


func _longest(things: Array, key_of: Callable) -> Array:
	var sorted := things.duplicate()
	sorted.sort_custom(func(one, other) -> bool: return tr(key_of.call(one)).length() > tr(key_of.call(other)).length())
	return sorted.slice(0, LONGEST)
