## Runs the game, and inspects every screen in each window, language and text size of a plan.
## tools/screens/walk.py writes the plan, and reads the report: a line of JSON for each look.
extends SceneTree

const Inspection := preload("inspection.gd")
## The game starts in the cafe, so that comes first.
const TOURS := {
	"cafe": preload("tour.gd"),
	"rush": preload("diner_tour.gd"),
	"toast": preload("toast_tour.gd"),
	"merge": preload("merge_tour.gd"),
}

const LEAST_FRAMES := 3
const MOST_FRAMES := 12
const LONG_ENOUGH := 60.0

var _plan: Dictionary = JSON.parse_string(OS.get_environment("SCREEN_PLAN"))
var _report := FileAccess.open(_plan.report, FileAccess.WRITE)
var _app: Node
var _device: Dictionary
var _setting := {}
var _pictured := {}


func _initialize() -> void:
	_app = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(_app)
	await process_frame
	for shop: String in TOURS:
		if shop in _plan.shops:
			await _take(TOURS[shop].new(_app, _look))
	_report.close()
	root.propagate_notification(Node.NOTIFICATION_WM_CLOSE_REQUEST)


func _take(tour: RefCounted) -> void:
	await tour.prepare()
	for device: Dictionary in _plan.devices:
		await _become(device)
		for text_size: float in _plan.text_sizes:
			_app.window_fit.resize_text(text_size)
			for language: String in _plan.languages:
				TranslationServer.set_locale(language)
				_setting = {"size": device.name, "language": language, "text_size": text_size}
				await tour.go_round()


func _become(device: Dictionary) -> void:
	_device = device
	_app.window_fit.simulate(device.density, _insets(), device.corner_radius)
	root.size = Vector2i(device.width, device.height)
	# The window's fit is looked at four times a second, and the camera glides to suit its shape.
	await create_timer(1.0 if _plan.pictures else 0.3).timeout


func _look(screen: String, roots: Array) -> void:
	await _settle(roots)
	var inspection := Inspection.new(root, _device.density, _insets(), _device.corner_radius)
	inspection.examine(roots)
	var sight := _setting.merged({"screen": screen, "faults": inspection.faults, "texts": inspection.texts})
	sight["free_share"] = 1.0 - inspection.covered / root.get_visible_rect().get_area()
	sight["picture"] = _photograph(screen, not inspection.faults.is_empty())
	_report.store_line(JSON.stringify(sight))


## Skips to the end of every entrance, and waits until nothing changes its size.
func _settle(roots: Array) -> void:
	var parts: Array[Node] = []
	for screen: Node in roots:
		parts.append_array(screen.find_children("*", "", true, false))
	for part in parts:
		if part is AnimationPlayer and part.current_animation == "appear":
			part.advance(LONG_ENOUGH)
		elif part.has_method("count_to"):
			part.jump_to(part.value)
	var containers := parts.filter(func(part: Node) -> bool: return part is Container and part.is_visible_in_tree())
	var before := []
	for frame in MOST_FRAMES:
		for tween in get_processed_tweens():
			if tween.get_loops_left() >= 0:
				tween.custom_step(LONG_ENOUGH)
		await process_frame
		var sizes := containers.map(func(container: Control) -> Vector2: return container.size)
		if sizes == before and frame + 1 >= LEAST_FRAMES:
			return
		before = sizes


## A screen that is shown with many sentences is pictured once, and again whenever it has a fault.
func _photograph(screen: String, has_fault: bool) -> Variant:
	var name := "%s-%s-%d-%s" % [_setting.language, _setting.size, roundi(_setting.text_size * 100), screen]
	var earlier: int = _pictured.get(name, 0)
	if not _plan.pictures or not _is_pictured(screen) or (earlier > 0 and not has_fault):
		return null
	_pictured[name] = earlier + 1
	var path: String = _plan.pictures.path_join(name + ("-%d" % (earlier + 1) if earlier else "") + ".png")
	RenderingServer.force_draw(false)
	root.get_texture().get_image().save_png(path)
	return path


func _is_pictured(screen: String) -> bool:
	return RegEx.create_from_string(_plan.pictured).search(screen) != null


func _insets() -> Vector4:
	return Vector4(_device.insets[0], _device.insets[1], _device.insets[2], _device.insets[3])
