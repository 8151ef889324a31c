## Puts the restaurant game at any point of its story, without the merging that leads there.
extends RefCounted


## Everything before that renovation is done and heard. An unknown id, such as "", finishes the story.
static func stand_before(shop: Node, renovation_id: String) -> void:
	var story: Object = shop.setting.game.story
	story.handed_in.clear()
	story.styles.clear()
	story.heard.clear()
	story.stars = 0
	_finish_until(story, shop.setting.game.terms.chapters, renovation_id)
	shop.is_playing = true
	shop._begin(shop.setting)


## Hands in that many of the next renovation's tasks.
static func earn_stars(shop: Node, tasks: int) -> void:
	var story: Object = shop.setting.game.story
	for task: Object in story.open_tasks().slice(0, tasks):
		story.hand_in(task)
	shop.hud.begin(shop.setting)


static func _finish_until(story: Object, chapters: Array, renovation_id: String) -> void:
	for chapter: Object in chapters:
		story.heard.append(chapter.id)
		for renovation: Object in chapter.renovations:
			if renovation.id == renovation_id:
				return
			for task: Object in renovation.tasks:
				story.hand_in(task)
			story.fix(renovation, 0)
			story.heard.append(renovation.id)
