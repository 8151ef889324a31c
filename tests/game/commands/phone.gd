## Stands in for a phone, and for the eyes of someone who holds it.
extends "../commands.gd"


## Sizes are in pixels. Returns whether the game takes itself to be on Android.
func hold_phone(width: float, height: float, density: float, notch: float) -> bool:
	var insets := Vector4(notch, 0, 0, 0) if width > height else Vector4(0, notch, 0, 0)
	_find("WindowFit").simulate(density, insets, 40 * density)
	root.size = Vector2i(int(width), int(height))
	await get_tree().create_timer(0.5).timeout
	return OS.has_feature("android") and OS.has_feature("mobile")


## Where a spot of the room is on the screen, or null if it is out of sight or under a panel.
func within_reach(x: float, y: float, z: float) -> Variant:
	var camera := root.get_camera_3d()
	var point := camera.unproject_position(Vector3(x, y, z))
	var in_sight := root.get_visible_rect().has_point(point) and not camera.is_position_behind(Vector3(x, y, z))
	return [point.x, point.y] if in_sight and not _find("Hud").covers(point) else null
