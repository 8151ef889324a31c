## The restaurant game's rooms: what they draw, who is in them, and renovations that are already paid for.
extends "../commands.gd"

const MOVES := "res://scripts/merge/rules/moves.py"

var _transformations := 0


## Each chapter that has a room, with its renovations' ids, styles and layouts.
func restaurants() -> Array:
	var found := []
	var chapters: Array = _find("MergeShop").storybook.chapters
	for index in chapters.size():
		if chapters[index].room:
			var plans: Array = chapters[index].renovations.map(func(each): return [each.id, each.styles, each.layouts])
			found.append({number = index + 1, renovations = plans})
	return found


## In ruins, and with no dialogue to come.
func enter_restaurant(chapter: float) -> void:
	var shop := _find("MergeShop")
	shop.start_round(1, int(chapter), true)
	shop.setting.game.terms.talks.clear()
	# Or the last renovation would end the sitting.
	shop._chapters_done = shop.storybook.chapters.size()
	shop.renovating.begin(shop.setting)
	if not shop.diorama.transformed.is_connected(_on_transformed):
		shop.diorama.transformed.connect(_on_transformed)


## FIX, RESTYLE or ARRANGE. Only the diorama hears of it.
func renovate(act: String, renovation: String, choice: float) -> Variant:
	var shop := _find("MergeShop")
	var moves: Script = load(MOVES)
	shop.setting.game.story.stars = 99
	var refusal: Variant = shop.setting.game.play(moves.Move.new(moves.Act[act], 0, 0, renovation, int(choice)))
	for event: Object in shop.setting.game.take_events():
		shop.diorama.hear(event)
	return refusal


func room_state() -> Dictionary:
	var diorama := _find("Diorama")
	var guests: Array = diorama.company.guests.get_children().filter(func(each): return each.visible)
	var meshes: Array = [diorama.makeover.rest, diorama.makeover.before, diorama.makeover.after]
	var corners := 0.0
	for drawn: MeshInstance3D in meshes.filter(func(each): return each.mesh):
		for surface in drawn.mesh.get_surface_count():
			var arrays := drawn.mesh.surface_get_arrays(surface)
			for index in range(0, arrays[Mesh.ARRAY_VERTEX].size()):
				corners += arrays[Mesh.ARRAY_VERTEX][index].length() + arrays[Mesh.ARRAY_TEX_UV][index].length()
	return {
		rooms = diorama.get_children().filter(func(each): return each.has_method("piece_for")).map(func(each): return each.name),
		fingerprint = snappedf(corners, 0.01),
		guests = guests.map(_guest_state),
		seats = diorama.room.seats().map(func(seat): return [seat.place.origin.x, seat.place.origin.z]),
		host = diorama.company.host.look.animations.assigned_animation,
		callers = diorama.callers.get_children().filter(func(each): return each.visible).map(func(each): return each.name),
		is_moving = diorama.makeover.before.mesh != null or diorama.makeover.after.scale != Vector3.ONE,
		sparkles = diorama.makeover.sparkles.emitting,
		transformations = _transformations,
	}


## What the alley is warned of once that node is deleted or duplicated.
func room_mistakes_after(edit: String, path: String) -> Array:
	var room: Node = load("res://scenes/merge/rooms/alley.tscn").instantiate()
	var edited := room.get_node(path)
	if edit == "delete":
		edited.free()
	else:
		edited.add_sibling(edited.duplicate(), true)
	var texts := []
	for node in [room] + room.get_children():
		if node.has_method("find_mistakes"):
			texts.append_array(node.find_mistakes().map(func(mistake): return mistake.text))
	room.free()
	return texts


func _guest_state(guest: Node3D) -> Dictionary:
	return {
		place = [guest.position.x, guest.position.z],
		is_seated = guest.is_seated,
		animation = guest.look.animations.assigned_animation,
	}


func _on_transformed() -> void:
	_transformations += 1
