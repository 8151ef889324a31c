## The diner's floors: what they draw, what the camera shows of them, and what is wrong with them.
extends "../commands.gd"


## The room behind the cards, for someone who has bought those ranks.
func show_diner(level: float, ranks: Dictionary) -> void:
	var rush := _find("Rush")
	rush.abandon_round()
	var career: RefCounted = rush.campaign.bots_career(1)
	for id: String in ranks:
		career.ranks[id] = int(ranks[id])
	rush._show_room(int(level), career)
	await get_tree().process_frame


## How many copies of each model the instancer draws.
func instanced() -> Dictionary:
	var counts := {}
	for drawn in _floor().get_node("Instancer").find_children("*", "MultiMeshInstance3D", false, false):
		counts[_model_name(drawn.multimesh.mesh)] = drawn.multimesh.visible_instance_count
	return counts


## The names of the models that show, merged or not.
func models_in_diner() -> Array:
	var models := _floor().find_children("Mesh", "MeshInstance3D", true, false)
	var shown := models.filter(func(model: Node3D) -> bool: return model.is_visible_in_tree())
	return shown.map(func(model: MeshInstance3D) -> String: return _model_name(model.mesh))


## What the rules hold now, of all that the room must show.
func diner_state() -> Dictionary:
	var shift: RefCounted = _find("Rush").shift
	var tables: Array = shift.tables.map(_table_state)
	return {tables = tables, wheel = shift.kitchen.wheel.size(), hatch = shift.kitchen.hatch.size()}


func landmarks_on_screen() -> Array:
	var places: Array = _floor().landmarks().map(root.get_camera_3d().unproject_position)
	return places.map(func(place: Vector2) -> Array: return [place.x, place.y])


## Where each corner of the window meets the ground, as X, Z and the distance from the camera.
func ground_at_corners() -> Array:
	var camera := root.get_camera_3d()
	var found := []
	for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, Vector2.ONE]:
		var eye := camera.project_ray_origin(corner * root.get_visible_rect().size)
		var distance := eye.y / camera.basis.z.y
		var ground := eye - camera.basis.z * distance
		found.append([ground.x, ground.z, distance])
	return found


## Draw calls and triangles of the room alone.
func room_cost() -> Array:
	var others := [_find("Rush/Troupe"), _find("Rush/Controls")]
	for other: Node3D in others:
		other.hide()
	RenderingServer.force_draw(false)
	for other: Node3D in others:
		other.show()
	var figures := [Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME, Viewport.RENDER_INFO_PRIMITIVES_IN_FRAME]
	return figures.map(func(figure: int) -> int: return root.get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, figure))


func _floor() -> Node3D:
	return _find("Rush").setting.floor


func _model_name(mesh: Mesh) -> String:
	return mesh.resource_path.get_slice("::", 0).get_file().get_basename()


func _table_state(table: RefCounted) -> Dictionary:
	var party: RefCounted = table.party
	return {
		colours = table.chairs.map(func(chair: RefCounted) -> String: return String(chair.colour).get_extension().to_lower() if chair.colour else ""),
		runs = table.chairs.map(func(chair: RefCounted) -> int: return chair.run),
		stage = String(party.stage).get_extension() if party else "",
		taken = party.chairs if party else [],
		loads = table.loads,
	}
