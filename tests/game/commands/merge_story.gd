## The restaurant game's story: a start at any point of it, and what the room then shows.
extends "../commands.gd"

const StoryStaging := preload("res://addons/workshop/screens/story_staging.gd")


func story_stand_before(renovation_id: String, tasks_done: float) -> void:
	StoryStaging.stand_before(_find("MergeShop"), renovation_id)
	StoryStaging.earn_stars(_find("MergeShop"), int(tasks_done))


## The canvas's x at the left and the right of a piece.
func story_sides_of(renovation_id: String) -> Array:
	var outline: AABB = _find("Diorama").outline_of(renovation_id)
	return [outline.position, outline.end].map(func(corner): return root.get_camera_3d().unproject_position(corner).x)
