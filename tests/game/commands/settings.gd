## The settings, and what they do to the engine.
extends "../commands.gd"


func change_setting(setting: String, value: Variant) -> void:
	_find("Settings").change(setting, value)
	await get_tree().process_frame


func setting(setting_name: String) -> Variant:
	return _find("Settings").value_of(setting_name)


## The path of the control that shows the focus ring, or "".
func ringed_control() -> String:
	var control := root.gui_get_focus_owner()
	return String(control.get_path()) if control and control.has_focus(true) else ""


## Whether all of the focused control can be seen, inside any page that scrolls it.
func is_focus_in_view() -> bool:
	var control := root.gui_get_focus_owner()
	var ancestor := control.get_parent_control()
	while ancestor and ancestor is not ScrollContainer:
		ancestor = ancestor.get_parent_control()
	var view := ancestor.get_global_rect() if ancestor else root.get_visible_rect()
	return view.grow(1).encloses(control.get_global_rect())


## The paths of the visible controls under a node that can take the focus.
func focus_stops(path: String) -> Array:
	var stops := _find(path).find_children("*", "Control", true, false).filter(
		func(control: Control) -> bool:
			return control.is_visible_in_tree() and control.get_focus_mode_with_override() == Control.FOCUS_ALL
	)
	return stops.map(func(control: Control) -> String: return String(control.get_path()))


## A page scrolls under a finger only where the engine believes that there is a touch screen.
func claim_touch_screen() -> void:
	Input.emulate_touch_from_mouse = true


func swipe_finger(x: float, y: float, right: float, down: float) -> void:
	const STEPS := 10
	var step := Vector2(right, down) / STEPS
	var touch := InputEventScreenTouch.new()
	touch.position = _in_window(x, y)
	touch.pressed = true
	_send(touch)
	for done in range(1, STEPS + 1):
		await get_tree().process_frame
		var drag := InputEventScreenDrag.new()
		drag.position = _in_window(x + step.x * done, y + step.y * done)
		drag.relative = root.get_final_transform().basis_xform(step)
		_send(drag)
	# Resting before the lift leaves the page no speed to glide on with.
	await get_tree().create_timer(0.3).timeout
	var lift := InputEventScreenTouch.new()
	lift.position = _in_window(x + right, y + down)
	_send(lift)
	await get_tree().process_frame


func engine_state() -> Dictionary:
	var state := {
		"title": root.title,
		"msaa": root.msaa_3d,
		"scale": root.scaling_3d_scale,
		"is_fullscreen": root.mode == Window.MODE_FULLSCREEN,
	}
	for bus: String in ["Music", "Effects"]:
		var index := AudioServer.get_bus_index(bus)
		state[bus] = 0.0 if AudioServer.is_bus_mute(index) else AudioServer.get_bus_volume_linear(index)
	return state


## The controls under a node whose scale or angle changes within so many frames.
func restless_controls(path: String, count: float) -> Array:
	var before := {}
	var restless := {}
	for frame in int(count):
		await get_tree().process_frame
		for control: Control in _find(path).find_children("*", "Control", true, false):
			var pose := [control.scale, control.rotation]
			if control.is_visible_in_tree() and before.get_or_add(control, pose) != pose:
				restless[String(control.name)] = true
	return restless.keys()


## The players on any screen that are running a loop.
func running_loops() -> Array:
	var found := []
	for player: AnimationPlayer in root.find_children("*", "AnimationPlayer", true, false):
		if player.get_parent() is Control and player.is_playing() and player.speed_scale > 0.0:
			if player.get_animation(player.current_animation).loop_mode != Animation.LOOP_NONE:
				found.append(String(player.get_path()))
	return found


## The characters of a label that its font cannot draw.
func undrawable(path: String) -> String:
	var label: Label = _find(path)
	var font := label.get_theme_font("font")
	var missing := ""
	for letter in label.text:
		if letter > " " and not font.has_char(letter.unicode_at(0)) and letter not in missing:
			missing += letter
	return missing


func save_frame(file: String) -> void:
	RenderingServer.force_draw(false)
	root.get_texture().get_image().save_png(file)
