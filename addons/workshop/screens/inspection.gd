## Measures what a screen shows, and lists what a player could not read or press.
extends RefCounted

const Lettering := preload("lettering.gd")

const LEAST_TARGET_DP := 48.0
const LEAST_TEXT_SP := 12.0
## Stacked lines of text share their blank top and bottom, so boxes may meet by this many units.
const SLACK := 3.5
const ROUNDING := 0.05
## Controls in this group, such as the cat that leans on a card, may overlap anything.
const ORNAMENTS := &"ornaments"

var faults: Array[Dictionary] = []
var texts: Array[Dictionary] = []
## The area of the outermost panels and buttons, in square units of the canvas.
var covered := 0.0

var _safe: Rect2
var _glass: Rect2
var _corner_radius: float
var _dp_per_unit: float


## The insets (left, top, right, bottom) and the radius are in the window's pixels.
func _init(window: Window, density: float, insets: Vector4, corner_radius: float) -> void:
	_glass = window.get_visible_rect()
	var pixels_per_unit := window.size.x / _glass.size.x
	var hidden := insets / pixels_per_unit
	_safe = _glass.grow_individual(-hidden.x, -hidden.y, -hidden.z, -hidden.w)
	_corner_radius = corner_radius / pixels_per_unit
	_dp_per_unit = pixels_per_unit / density


func examine(screens: Array) -> void:
	var parts: Array[Control] = []
	for screen: Control in screens:
		parts.append_array(_parts_in(screen))
	for part in parts:
		covered += _seen_box(part).get_area()
		if not _is_safe(_seen_box(part)):
			_report("off_screen", part, "%s leaves the safe area, %s" % [_seen_box(part), _safe])
	_examine_neighbours(parts)


func _examine_neighbours(parts: Array[Control]) -> void:
	var boxes: Array = parts.map(_seen_box)
	for first in parts.size():
		_examine_part(parts[first])
		for second in first:
			var shared: Vector2 = boxes[first].intersection(boxes[second]).size
			if minf(shared.x, shared.y) > SLACK:
				_report("overlap", parts[first], "overlaps %s by %s" % [_path_of(parts[second]), shared])


func _examine_part(part: Control) -> void:
	var size_in_dp := part.get_global_rect().size * _dp_per_unit
	if _is_target(part) and minf(size_in_dp.x, size_in_dp.y) < LEAST_TARGET_DP - ROUNDING:
		_report("small_target", part, "is %.1f by %.1f dp" % [size_in_dp.x, size_in_dp.y])
	if Lettering.text_of(part):
		_examine_text(part)
	var inner := _parts_in(part)
	for held in inner:
		if not _seen_box(held).has_area():
			continue
		if not part.get_global_rect().grow(SLACK).encloses(_seen_box(held)):
			_report("clipped", held, "spills out of %s" % part.name)
	_examine_neighbours(inner)


func _examine_text(part: Control) -> void:
	texts.append({"path": _path_of(part), "text": Lettering.plain_text_of(part)})
	var size_in_sp := Lettering.font_size_of(part) * part.get_global_transform().get_scale().y * _dp_per_unit
	if size_in_sp < LEAST_TEXT_SP - ROUNDING:
		_report("small_text", part, "is %.1f sp" % size_in_sp)
	if Lettering.is_cut_short(part) or _is_cut_by_ancestor(part):
		_report("clipped", part, "is cut short")
	var word := Lettering.broken_word_in(part)
	if word:
		_report("broken_word", part, "breaks inside '%s'" % word)
	var missing := Lettering.missing_from(Lettering.font_of(part), Lettering.plain_text_of(part))
	if missing:
		_report("missing_glyph", part, "has no glyph for '%s'" % missing)


## What is drawn directly in a control, looking through the containers that only arrange it.
func _parts_in(control: Control) -> Array[Control]:
	var found: Array[Control] = []
	for child in control.get_children():
		if child is Control and child.visible and child.modulate.a > 0.0 and not child.is_in_group(ORNAMENTS):
			if _is_drawn(child):
				found.append(child)
			else:
				found.append_array(_parts_in(child))
	return found


func _is_drawn(control: Control) -> bool:
	if control is Panel:
		return control.theme_type_variation == &"Bubble"
	if control is PanelContainer or control is TextureRect or _is_target(control):
		return true
	return not Lettering.text_of(control).is_empty()


func _is_target(control: Control) -> bool:
	var is_widget := control is BaseButton or control is Slider or control is LineEdit
	return is_widget and control.mouse_filter != Control.MOUSE_FILTER_IGNORE


## Less what is scrolled out of sight.
func _seen_box(control: Control) -> Rect2:
	var box := control.get_global_rect()
	var ancestor := control.get_parent_control()
	while ancestor != null:
		if ancestor.clip_contents:
			box = box.intersection(ancestor.get_global_rect())
		ancestor = ancestor.get_parent_control()
	return box


## Whether part of it is hidden where no scrolling could show it.
func _is_cut_by_ancestor(control: Control) -> bool:
	var box := control.get_global_rect()
	var ancestor := control.get_parent_control()
	while ancestor != null:
		var frame := ancestor.get_global_rect().grow(SLACK)
		if ancestor is ScrollContainer:
			return box.size.x > frame.size.x
		if ancestor.clip_contents and not frame.encloses(box):
			return true
		ancestor = ancestor.get_parent_control()
	return false


func _is_safe(box: Rect2) -> bool:
	if not box.has_area():
		return true
	var centres := _glass.grow(-_corner_radius)
	for corner: Vector2 in [box.position, box.end, Vector2(box.position.x, box.end.y), Vector2(box.end.x, box.position.y)]:
		if corner.distance_to(corner.clamp(centres.position, centres.end)) > _corner_radius + 1.0:
			return false
	return _safe.grow(1.0).encloses(box)


func _report(kind: String, part: Control, detail: String) -> void:
	faults.append({"kind": kind, "path": _path_of(part), "text": Lettering.widest_text_in(part), "detail": detail})


func _path_of(control: Control) -> String:
	return str(control.get_path()).trim_prefix("/root/App/")
