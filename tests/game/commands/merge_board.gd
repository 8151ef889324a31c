## The restaurant game's stage and countertop.
extends "../commands.gd"

const CELLS := 63


func _shop() -> Node:
	return _find("MergeShop")


## Sets a field of the rules, such as "market:coins", and begins again with it.
func board_set(field: String, value: float) -> void:
	_shop().setting.game.set_indexed(field, int(value))
	_shop()._begin(_shop().setting)


## Where the camera shows the middle of each cell of the counter's model.
func board_cells_seen() -> Array:
	var points := []
	for cell in CELLS:
		var place: Vector3 = _find("Countertop").to_global(Vector3(cell % 7 - 3, 4 - floori(cell / 7.0), 0))
		var point := root.get_camera_3d().unproject_position(place)
		points.append([point.x, point.y])
	return points


## The item that is seen in the middle of each cell at its full size, and the names of any that are elsewhere.
func board_shown() -> Dictionary:
	var tokens: Object = _find("Countertop").tokens
	var items := []
	items.resize(CELLS)
	items.fill("")
	var astray := []
	for token: Object in tokens.in_cells.values() + tokens.leaving:
		var pose: Transform3D = token.pose()
		if pose.origin == pose.origin.round() and pose.origin.z == 0 and pose.basis.x.x > 0.8:
			items[int(4 - pose.origin.y) * 7 + int(pose.origin.x + 3)] += token.name
		else:
			astray.append(token.name)
	return {"items": items, "dust": tokens.dust, "astray": astray}


## Where what is in hand is seen, in cells from the middle, how large it is, and how many outlines glow.
func board_carried() -> Dictionary:
	var countertop := _find("Countertop")
	var token: Object = countertop.tokens.carried
	return {
		"place": [token.place.x, token.place.y],
		"swell": token.pose().basis.x.length() / token.size,
		"glows": countertop.painter.glows.multimesh.visible_instance_count,
	}


## For each of the next frames: whether the countertop says that it is still, and whether it has changed.
func board_stillness(count: float) -> Array:
	var notes := []
	for frame in int(count):
		var before := _picture()
		await get_tree().process_frame
		notes.append([_find("Countertop").is_still, _picture() != before])
	return notes


func _picture() -> Array:
	var countertop := _find("Countertop")
	var tokens: Object = countertop.tokens
	var poses: Array = (tokens.in_cells.values() + tokens.leaving).map(func(each: Object) -> Variant: return each.pose())
	return [poses, tokens.dust.duplicate(), countertop.painter.marks.over.multimesh.visible_instance_count]


## For each portrait, the share of its square that its model spans.
func board_portrait_spans() -> Array:
	var pictures: Array = _shop().portraits._frames.keys()
	var sheet: Image = pictures[0].atlas.diffuse_texture.get_image()
	return pictures.map(func(picture: AtlasTexture) -> float:
		var drawn := sheet.get_region(picture.region).get_used_rect().size
		return drawn[drawn.max_axis_index()] / picture.region.size.x)
