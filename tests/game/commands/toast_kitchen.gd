## The toast shop's kitchen: what it draws, and what the camera shows of it.
extends "../commands.gd"

const MOVES := "res://scripts/toast/rules/moves.py"
const DISHES := "res://scripts/toast/rules/dishes.py"
const KITCHEN := "res://scripts/toast/kitchen.py"


## The kitchen of someone who has bought those ranks, on a day that then runs.
func furnish_kitchen(level: float, ranks: Dictionary) -> void:
	var shop := _find("ToastShop")
	var career: RefCounted = shop.cookbook.bots_career(int(level))
	career.upgrades.clear()
	for id: String in ranks:
		career.upgrades[id] = int(ranks[id])
	shop._store(career)
	shop.start_round(1, int(level), false)
	await get_tree().process_frame


func slide_kitchen_to(station: String) -> void:
	_kitchen().go_to(load(MOVES).Station[station])


## Gives the rules a move, and answers with their refusal if there is one. `more` sets its other fields.
func make_in_kitchen(act: String, food := "", place := 0.0, more := {}) -> Variant:
	var shop := _find("ToastShop")
	var moves: Script = load(MOVES)
	var move: RefCounted = moves.Move.new(
		moves.Act[act], food, int(place), int(more.get("order", 0)),
		more.get("x", 0.0), more.get("z", 0.0), more.get("angle", 0.0)
	)
	var refusal: Variant = shop.setting.day.play(move)
	shop._on_moved()
	return refusal


## For that share of the time from raw to black on the grill.
func cook_in_kitchen(share: float) -> void:
	_day().advance(share * _day().terms.grill_seconds)


func kitchen_place(spot: String, place := 0.0) -> Array:
	return _listed(_kitchen().place_of(load(KITCHEN).Spot[spot], int(place)))


## `what` is "stack", "top", "plate", or the food of a piece from the tray.
func carry_in_kitchen(what: String, x: float, y: float, z: float) -> void:
	var stack: RefCounted = _day().board.sandwich
	var things := {"stack": stack, "top": stack.pieces.back() if stack.pieces else null, "plate": _day().finishing.plate}
	_kitchen().carry(things.get(what, load(DISHES).Piece.new(what, 0.0, 0.0)), Vector3(x, y, z))


func put_down_in_kitchen() -> void:
	_kitchen().put_down()


## Each view: its scene, where it is, and its meshes that show.
func kitchen_food() -> Array:
	var views: Array = _kitchen().spread.get_children()
	return views.filter(func(view: Node) -> bool: return not view.is_queued_for_deletion()).map(_described)


## What a dish of its own makes of the plate.
func show_plate_alone() -> Dictionary:
	var dish: Node3D = load("res://scenes/toast/food/dish.tscn").instantiate()
	add_child(dish)
	for again in 2:
		dish.show_plate(_day().finishing.plate, _find("ToastShop").cookbook)
	var described := _described(dish)
	dish.free()
	return described


## Stands in for a model from Blender: a plain red box of that height, which is not on the palette.
func replace_food_model(food: String, height: float) -> void:
	var box := BoxMesh.new()
	box.size = Vector3(1.0, height, 1.0)
	var model := MeshInstance3D.new()
	model.mesh = ArrayMesh.new()
	model.mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, box.get_mesh_arrays())
	model.mesh.surface_set_material(0, StandardMaterial3D.new())
	model.mesh.surface_get_material(0).albedo_color = Color.RED
	model.position.y = height / 2.0
	var scene := PackedScene.new()
	scene.pack(model)
	model.free()
	_find("ToastShop").cookbook.ingredient(food).model = scene


## Every ingredient side by side over the counter, and how thick each is.
func lay_out_pantry(x: float) -> Dictionary:
	var spread: Node3D = _kitchen().spread
	var thicknesses := {}
	for each: Resource in _find("ToastShop").cookbook.ingredients:
		var count := thicknesses.size()
		var at := Vector3(x - 4.3 + 1.0 * (count % 9), 2.0, -1.6 + 1.35 * floorf(count / 9.0))
		spread.new_piece(each.id, at).scale *= 0.54
		thicknesses[each.id] = spread.larder.stock_of(each.id).thickness
	return thicknesses


## The draw calls and triangles of the 3D view.
func kitchen_cost() -> Array:
	for frame in 2:
		RenderingServer.force_draw()
	return [Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME, Viewport.RENDER_INFO_PRIMITIVES_IN_FRAME].map(
		func(info: int) -> int: return root.get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, info)
	)


func _described(view: Node3D) -> Dictionary:
	var meshes := []
	for model: MeshInstance3D in view.find_children("*", "MeshInstance3D", true, false):
		if model.is_visible_in_tree() and model.has_method("tune") and model.mesh.get_surface_count():
			var doneness: Variant = model.get_active_material(0).get_shader_parameter("doneness")
			meshes.append({
				"at": _listed(model.global_position),
				"up": model.global_basis.y.normalized().y,
				"top": model.mesh.get_aabb().end.y,
				"right": model.mesh.get_aabb().end.x,
				"surfaces": model.mesh.get_surface_count(),
				"doneness": [doneness.x, doneness.y] if doneness else [0.0, 0.0],
			})
	return {"scene": view.scene_file_path.get_file().get_basename(), "at": _listed(view.global_position), "meshes": meshes}


func _listed(point: Vector3) -> Array:
	return [point.x, point.y, point.z]


func _day() -> RefCounted:
	return _find("ToastShop").setting.day


func _kitchen() -> Node3D:
	return _find("ToastShop/Kitchen")
