## Puts the restaurant game into a chosen state, and has every part show it afresh.
extends RefCounted

const RULES := "res://scripts/merge/rules/%s.py"
const NO_DUST := &"scripts.merge.rules.board.Dust.NONE"

var _shop: Node
var _game: RefCounted


func _init(shop: Node) -> void:
	_shop = shop
	_game = shop.setting.game


## Every renovation before that one is done, and all the dialogue so far is heard. An empty id ends the story.
func skip_to(renovation: String) -> void:
	var story: RefCounted = _game.story
	story.styles.clear()
	story.handed_in.clear()
	story.stars = 0
	story.heard.assign(_game.terms.talks)
	for earlier: RefCounted in story.renovations:
		if earlier.id == renovation:
			break
		story.styles[earlier.id] = 0
		for task: RefCounted in earlier.tasks:
			story.handed_in.append(task.id)
	_game.deliver()


## Loose, in that cell.
func put(item: String, cell: int) -> void:
	_game.board.items[cell] = item
	_game.board.dust[cell] = NO_DUST


func discover_all() -> void:
	for chain: RefCounted in _game.goods.chains:
		for item: String in chain.items:
			_game.market.discover(item)


func show_afresh() -> void:
	_shop._begin(_shop.setting)
