## The toast shop's customers: where they are and what they show, and plates that earn a given mark.
extends "../commands.gd"

const RULES := "res://scripts/toast/rules/"
## For one to five stars: how far each side is grilled.
const DONENESS := [0.0, 0.0, 0.1, 0.35, 0.6]
## Metres across and deep that one customer takes up.
const BULK := Vector2(1.7, 0.8)

var _watched: Node
var _least_room := INF


func _physics_process(_delta: float) -> void:
	if not is_instance_valid(_watched):
		return
	var shown := _shown()
	for index in shown.size():
		for other: Node3D in shown.slice(0, index):
			var gap: Vector3 = (other.position - shown[index].position).abs()
			_least_room = minf(_least_room, maxf(gap.x / BULK.x, gap.z / BULK.y))


## A day with the bot's rank, on which they arrive that many seconds apart. With `guests`, those come first.
func open_to_customers(level: float, gap: float, guests := []) -> void:
	var shop := _find("ToastShop")
	shop.cookbook.plan(int(level)).gap = gap
	shop.start_round(1, int(level), true)
	for index in guests.size():
		shop.setting.day.counter.coming[index].guest = shop.cookbook.regular(guests[index]).as_guest()
	_watched = shop.customers
	_watched.begin(shop.setting)


## Under 1 if two have ever overlapped.
func least_room_between_customers() -> float:
	return minf(_least_room, 99.0)


## By their order's number.
func customers_on_show() -> Dictionary:
	var found := {}
	for customer: Node3D in _shown():
		var number: int = _watched._customers.find_key(customer)
		var middle: Vector3 = _watched.place_of(number)
		var point := root.get_camera_3d().unproject_position(middle)
		found[number] = {
			guest = customer.look.scene_file_path.get_file().get_basename(),
			feet = [customer.position.x, customer.position.y, customer.position.z],
			point = [point.x, point.y],
			animation = customer.look.animations.assigned_animation,
			remark = customer.remark.text if customer.remark.visible else "",
			has_plate = customer.look.paws.held != null,
			effects = customer.find_children("", "CPUParticles3D", false).filter(func(each): return each.emitting).map(func(each): return each.name),
		}
	return found


## Needs a display.
func customers_draw_calls() -> int:
	var calls := []
	for is_shown in [false, true]:
		_watched.visible = is_shown
		RenderingServer.force_draw(false)
		calls.append(root.get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME))
	return calls[1] - calls[0]


func is_on_asking_customer(x: float, y: float) -> bool:
	return _watched.is_on_asker(Vector2(x, y))


func take_customers_order() -> Variant:
	return _play("TAKE_ORDER", 0)


func serve_customer(order: float, stars: float) -> Variant:
	var day: Object = _find("ToastShop").setting.day
	var recipe: Object = day.counter.ticket(int(order)).recipe
	var dishes: Script = load(RULES + "dishes.py")
	var plate: Object = dishes.Plate.new(dishes.Sandwich.new())
	for food: String in recipe.stack if stars > 1 else [recipe.bread]:
		plate.sandwich.pieces.append(dishes.Piece.new(food))
	plate.sandwich.sides.fill(DONENESS[int(stars) - 1])
	if stars > 2:
		plate.sandwich.slicing = recipe.slicing
		plate.garnish = recipe.garnish
	if stars > 2 and recipe.cut:
		plate.side = dishes.Fries.new(recipe.cut)
		plate.side.doneness = DONENESS[-1]
		plate.side.seasoning = recipe.seasoning
	day.finishing.plate = plate
	return _play("SERVE", int(order))


func _play(act: String, order: int) -> Variant:
	var shop := _find("ToastShop")
	var moves: Script = load(RULES + "moves.py")
	var refusal: Variant = shop.setting.day.play(moves.Move.new(moves.Act[act], "", 0, order, 0.0, 0.0, 0.0))
	shop._on_moved()
	return refusal


func _shown() -> Array:
	return _watched._customers.values().filter(func(customer: Node3D) -> bool: return customer.visible)
