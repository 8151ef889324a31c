## Other people's screens, and a close look at text.
extends "../commands.gd"

const Inspection := preload("res://addons/workshop/screens/inspection.gd")
const Lettering := preload("res://addons/workshop/screens/lettering.gd")

var _density := 1.0
var _insets := Vector4.ZERO
var _corner_radius := 0.0


## The game is not told: it has to notice. Lengths are in pixels.
func use_glass(density: float, insets: Array, corner_radius: float) -> void:
	_density = density
	_insets = Vector4(insets[0], insets[1], insets[2], insets[3])
	_corner_radius = corner_radius
	_find("WindowFit").simulate(_density, _insets, _corner_radius)


func layout_faults(path: String) -> Array:
	var inspection := Inspection.new(root, _density, _insets, _corner_radius)
	inspection.examine([_find(path)])
	return inspection.faults


## The value is written as in a scene file. Returns the old one, written in the same way.
func tamper(path: String, property: String, value: String) -> String:
	var old := var_to_str(_find(path).get(property))
	_find(path).set(property, str_to_var(value))
	return old


## A label's text, line by line, when it is that wide.
func lines_at_width(path: String, width: float) -> Array:
	var label: Label = _find(path)
	label.custom_minimum_size.x = width
	for frame in 3:
		await get_tree().process_frame
	var lines := []
	var bottom := -INF
	var text := Lettering.text_of(label)
	for index in text.length():
		var bounds := label.get_character_bounds(index)
		if bounds.has_area() and bounds.get_center().y > bottom:
			lines.append("")
			bottom = bounds.end.y
		lines[-1] += text[index].replace(Lettering.WORD_JOINER, "")
	return lines


## By font: the letters that it lacks, of all the translations and of the extra text.
func missing_letters(extra: String) -> Dictionary:
	var text := extra
	for translation in TranslationServer.get_translations():
		text += "".join(translation.get_translated_message_list()).replace(Lettering.WORD_JOINER, "")
	var theme: Theme = _find("WindowFit").theme
	var fonts := [theme.default_font]
	for type in theme.get_font_type_list():
		for font_name in theme.get_font_list(type):
			fonts.append(theme.get_font(font_name, type))
	for label: Label3D in root.find_children("*", "Label3D", true, false):
		fonts.append(label.font)
	var missing := {}
	for font: Font in fonts:
		missing[font.resource_path] = Lettering.missing_from(font, text)
	return missing


func call_on(path: String, method: String, arguments: Array) -> void:
	_find(path).callv(method, arguments)
