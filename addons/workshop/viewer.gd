extends Node
## What F6 runs for a scene that cannot be played by itself: it shows the scene in the game's light and words.
##
## Dragging turns it, the wheel zooms, and Space plays its next animation and its effects.

const HouseLight = preload("house_light.gd")

const RADIANS_A_PIXEL := 0.01
const ZOOM_STEP := 1.1

var _shown: Node
var _animations: Array[Array] = []
var _turn := -1

@onready var _stage: Node = %Stage
@onready var _pivot: Node3D = %Pivot
@onready var _camera: Camera3D = %Camera
@onready var _paper: Control = %Paper
@onready var _caption: Label = %Caption


func _ready() -> void:
	var arguments := OS.get_cmdline_args()
	var path := ResourceUID.ensure_path(arguments[arguments.find("--scene") + 1]) if "--scene" in arguments else ""
	if path and path != scene_file_path:
		present(path)


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and event.button_mask:
		_pivot.rotation.y -= event.relative.x * RADIANS_A_PIXEL
		_pivot.rotation.x = clampf(_pivot.rotation.x - event.relative.y * RADIANS_A_PIXEL, -PI / 2.0, PI / 2.0)
	elif event is InputEventMouseButton and event.pressed and event.button_index == MOUSE_BUTTON_WHEEL_UP:
		_camera.position /= ZOOM_STEP
	elif event is InputEventMouseButton and event.pressed and event.button_index == MOUSE_BUTTON_WHEEL_DOWN:
		_camera.position *= ZOOM_STEP
	elif event is InputEventKey and event.pressed and event.physical_keycode == KEY_SPACE:
		play_next()


func present(path: String) -> void:
	for child in _stage.get_children():
		child.free()
	_shown = load(path).instantiate()
	_stage.add_child(_shown)
	# Its own behaviour needs the rest of the game.
	for silence: StringName in [&"set_process", &"set_physics_process", &"set_process_input", &"set_process_unhandled_input"]:
		_shown.propagate_call(silence, [false])
	_shown.propagate_call(&"preview")
	_shown.set(&"visible", true)
	_paper.visible = _shown is not Node3D
	if HouseLight.is_needed_by(_shown):
		_stage.add_child(HouseLight.copy())
	if _shown is Node3D:
		_frame()
	elif _shown is Control and _shown.anchor_right == 0.0:
		_shown.position = (_paper.size - _shown.size) / 2.0
	_list_animations()
	_start_effects()


func _parts(kind: String) -> Array[Node]:
	return _stage.find_children("", kind, true, false)


func _frame() -> void:
	var bounds := AABB()
	for part: GeometryInstance3D in _parts("GeometryInstance3D"):
		var box := AABB(Vector3(-1.0, -0.5, -1.0), Vector3.ONE * 2.0) if part == _shown and part is CPUParticles3D else part.get_aabb()
		if part.is_visible_in_tree() and box.has_surface():
			box = part.global_transform * box
			bounds = bounds.merge(box) if bounds.has_surface() else box
	_pivot.position = bounds.get_center()
	_camera.position = Vector3.BACK * maxf(bounds.size.length(), 0.5) / 2.0 / sin(deg_to_rad(_camera.fov / 2.0))


func _list_animations() -> void:
	_animations.clear()
	_turn = -1
	for player: AnimationPlayer in _parts("AnimationPlayer"):
		for animation in player.get_animation_list():
			if animation != "RESET" and not _animations.any(func(entry: Array) -> bool: return entry[1] == animation):
				_animations.append([player, animation])
	_caption.text = "Space: next animation" if _animations else ""


func play_next() -> void:
	_start_effects()
	if _animations:
		_turn = (_turn + 1) % _animations.size()
		_animations[_turn][0].play(_animations[_turn][1])
		_caption.text = _animations[_turn][1]


func _start_effects() -> void:
	if _shown is CPUParticles3D:
		_shown.restart()
