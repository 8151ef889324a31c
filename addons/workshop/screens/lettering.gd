## How a control's text comes out.
extends RefCounted

const WORD_JOINER := "\u2060"
## Finding a letter's place takes time in proportion to the text. Only licences are longer than this.
const LONGEST_SENTENCE := 400
const BREAKS := " \n\t-/"


## In the current language. Empty for a control that shows none.
static func text_of(control: Node) -> String:
	if control is RichTextLabel:
		return control.get_parsed_text()
	return control.atr(control.text) if control is Label or control is Button else ""


static func plain_text_of(control: Node) -> String:
	return text_of(control).replace(WORD_JOINER, "")


static func font_of(control: Control) -> Font:
	return control.get_theme_font("normal_font" if control is RichTextLabel else "font")


static func font_size_of(control: Control) -> int:
	if control is Label and control.label_settings != null:
		return control.label_settings.font_size
	return control.get_theme_font_size("normal_font_size" if control is RichTextLabel else "font_size")


## The likeliest cause of a fault: the control's own text, or the widest in it.
static func widest_text_in(control: Control) -> String:
	if text_of(control):
		return plain_text_of(control)
	var widest: Control = control
	for inner: Control in control.find_children("*", "Control", true, false):
		if inner.is_visible_in_tree() and text_of(inner) and _width_of(inner) > _width_of(widest):
			widest = inner
	return plain_text_of(widest)


static func is_cut_short(control: Control) -> bool:
	if control is RichTextLabel:
		return not control.scroll_active and control.get_content_height() > control.size.y
	if control is Label and control.get_visible_line_count() < control.get_line_count():
		return true
	var may_trim: bool = control.clip_text or control.text_overrun_behavior != TextServer.OVERRUN_NO_TRIMMING
	if not may_trim or control.autowrap_mode != TextServer.AUTOWRAP_OFF:
		return false
	return _width_of(control) > control.size.x - control.get_minimum_size().x + 1.0


## The first word that begins on one line and ends on another.
static func broken_word_in(control: Control) -> String:
	var text := text_of(control)
	if control is not Label or control.get_line_count() < 2 or text.length() > LONGEST_SENTENCE:
		return ""
	var start := 0
	for end in text.length() + 1:
		if end < text.length() and text[end] not in BREAKS:
			continue
		if end - start > 1:
			var first: Rect2 = control.get_character_bounds(start)
			if control.get_character_bounds(end - 1).get_center().y > first.end.y:
				return text.substr(start, end - start).replace(WORD_JOINER, "")
		start = end + 1
	return ""


## The letters that neither the font nor its fallbacks have. The system's fonts do not count.
static func missing_from(font: Font, text: String) -> String:
	var missing := ""
	for letter in text:
		if letter > " " and letter not in missing and not font.has_char(letter.unicode_at(0)):
			missing += letter
	return missing


static func _width_of(control: Control) -> float:
	var size := font_size_of(control)
	return font_of(control).get_multiline_string_size(text_of(control), HORIZONTAL_ALIGNMENT_LEFT, -1.0, size).x
