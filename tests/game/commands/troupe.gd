## The diner's waitress, cook and guests, as they are drawn.
extends "../commands.gd"


## Each party's guests, by its number.
func troupe_parties() -> Dictionary:
	var parties := {}
	for company: Object in _troupe()._companies.values():
		parties[company.party.number] = company.guests.map(_describe)
	return parties


## The middle of each of a table's chairs.
func troupe_chairs(table: float) -> Array:
	return _diner().setting.floor.tables()[int(table)].chairs().map(_place)


func troupe_marker(path: String) -> Array:
	return _place(_diner().setting.floor.get_node(path))


## Lets that many frames pass, and sums up what was seen in them.
func troupe_watch(count: float) -> Dictionary:
	var troupe := _troupe()
	var seen := {"longest_step": 0.0, "off_her_place": 0.0, "wrong_loads": 0, "most_loads": 0, "in_furniture": 0}
	var animations := {}
	var places := {}
	var steps := []
	var note_step := func() -> void: steps.append(true)
	troupe.stepped.connect(note_step)
	for frame in int(count):
		await get_tree().process_frame
		var shift: Object = _diner().shift
		var look: Node3D = troupe.waitress.look
		var feet := Vector3(shift.waitress.walk.place.x, 0, shift.waitress.walk.place.z)
		var held := int(look.paws.held != null) + int(look.left_paw.held != null)
		seen.off_her_place = maxf(seen.off_her_place, look.global_position.distance_to(feet))
		seen.wrong_loads += int(held != shift.waitress.loads.size())
		seen.most_loads = maxi(seen.most_loads, held)
		for each: Node3D in [look, troupe.cook.look] + troupe.guests.on_stage:
			animations[each.animations.assigned_animation] = true
		var before := places
		places = {}
		for guest: Node3D in troupe.guests.on_stage:
			var place := guest.global_position
			places[guest] = place
			seen.longest_step = maxf(seen.longest_step, place.distance_to(before.get(guest, place)))
			seen.in_furniture += int(place.y < 0.001 and _is_in_a_table(place))
	troupe.stepped.disconnect(note_step)
	seen.animations = animations.keys()
	seen.steps = steps.size()
	return seen


## How many guests there are, in sight or not.
func troupe_size() -> int:
	return _troupe().guests.get_child_count()


func troupe_shoes() -> Array:
	return _shown_parts(_troupe().waitress.look, ["trainer_l", "winged_l"])


func troupe_drain(party: float, hearts: float) -> void:
	_troupe()._companies[int(party)].party.patience = hearts


## At a player's pace, where `--autoplay` would hurry and then quit.
func troupe_hand_to_bot() -> void:
	_diner().start_round(1, _diner().setting.number, true)
	_diner().start_bot()


func troupe_close() -> void:
	_diner().shift.close()


## The mistakes that are found while a kind's looks are these scenes.
func troupe_mistakes_with(kind_file: String, scenes: Array) -> Array:
	var kind: Resource = load(kind_file)
	var own: Array = kind.looks.duplicate()
	kind.looks.assign(scenes.map(func(path: String) -> Resource: return load(path)))
	var found: Array = _troupe().find_mistakes().map(func(mistake: Object) -> String: return mistake.text)
	kind.looks.assign(own)
	return found


func _diner() -> Node:
	return root.get_node("App/Rush")


func _troupe() -> Node:
	return _diner().troupe


func _describe(guest: Node3D) -> Dictionary:
	var mesh: MeshInstance3D = guest.look.model.find_child("Mesh")
	return {
		"place": _place(guest),
		"animation": guest.look.animations.assigned_animation,
		"outfit": mesh.material_override.resource_path.get_file(),
		"badges": _shown_parts(guest.look, ["circle", "square", "triangle"]),
	}


func _shown_parts(look: Node3D, bones: Array) -> Array:
	var skeleton: Skeleton3D = look.skeleton
	return bones.filter(func(bone: String) -> bool: return skeleton.get_bone_pose_scale(skeleton.find_bone(bone)).x > 0.5)


func _is_in_a_table(place: Vector3) -> bool:
	for table: Object in _diner().shift.tables:
		if maxf(absf(place.x - table.plan.centre.x), absf(place.z - table.plan.centre.z)) < 0.7:
			return true
	return false


func _place(node: Node3D) -> Array:
	return [node.global_position.x, node.global_position.y, node.global_position.z]
