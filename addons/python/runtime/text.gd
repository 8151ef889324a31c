@tool
extends RefCounted
## The methods of Python's str.

const Py = preload("py.gd")

const SPACES := " \t\n\r\v\f\u001c\u001d\u001e\u001f\u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000"
const LINE_BREAK := r"\r\n|[\n\r\x0b\f\x1c-\x1e\x{85}\x{2028}\x{2029}]"

static var _patterns := {}


static func pattern(source: String) -> RegEx:
	if not _patterns.has(source):
		_patterns[source] = RegEx.create_from_string(source)
	return _patterns[source]


static func fits(text: String, source: String) -> bool:
	return pattern(r"\A(?:%s)\z" % source).search(text) != null


static func code_of(text: String) -> int:
	return text.unicode_at(0) if text.length() == 1 else Py.fail("TypeError: ord() expected a character", 0)


static func character(code: int) -> String:
	if code <= 0 or code > 0x10ffff or (code >= 0xd800 and code <= 0xdfff):
		return Py.fail("ValueError: a string cannot hold the character %d" % code, "")
	return String.chr(code)


static func upper(text: String) -> String:
	return text.replace("ß", "SS").to_upper()


static func lower(text: String) -> String:
	return text.to_lower()


static func casefold(text: String) -> String:
	return text.to_lower().replace("ß", "ss")


static func capitalize(text: String) -> String:
	return text.left(1).to_upper() + text.substr(1).to_lower()


static func title(text: String) -> String:
	var result := ""
	for each in text:
		result += each.to_lower() if _is_cased(result.right(1)) else each.to_upper()
	return result


static func swapcase(text: String) -> String:
	var result := ""
	for each in text:
		result += upper(each) if each == each.to_lower() else each.to_lower()
	return result


static func _is_cased(text: String) -> bool:
	return upper(text) != lower(text)


static func isupper(text: String) -> bool:
	return _is_cased(text) and text == upper(text)


static func islower(text: String) -> bool:
	return _is_cased(text) and text == lower(text)


static func isdecimal(text: String) -> bool:
	return fits(text, r"\p{Nd}+")


static func isdigit(text: String) -> bool:
	return fits(text, r"[\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨]+")


static func isalpha(text: String) -> bool:
	return fits(text, r"\p{L}+")


static func isalnum(text: String) -> bool:
	return fits(text, r"[\p{L}\p{N}]+")


static func isascii(text: String) -> bool:
	return text.to_utf8_buffer().size() == text.length()


static func isspace(text: String) -> bool:
	return not text.is_empty() and text.lstrip(SPACES).is_empty()


static func strip(text: String, characters: Variant) -> String:
	return lstrip(rstrip(text, characters), characters)


static func lstrip(text: String, characters: Variant) -> String:
	return text.lstrip(SPACES if characters == null else characters)


static func rstrip(text: String, characters: Variant) -> String:
	return text.rstrip(SPACES if characters == null else characters)


static func split(text: String, separator: Variant, most: int) -> Array:
	if separator == "":
		return Py.fail("ValueError: empty separator", [text])
	if separator != null:
		return Array(text.split(separator, true, maxi(most, 0))) if most != 0 and text else [text]
	var words := []
	for word in pattern("[^%s]+" % SPACES).search_all(text):
		if words.size() == most:
			return words + [text.substr(word.get_start())]
		words.append(word.get_string())
	return words


static func rsplit(text: String, separator: Variant, most: int) -> Array:
	var parts := split(text.reverse(), null if separator == null else separator.reverse(), most)
	parts.reverse()
	return parts.map(func(part: String) -> String: return part.reverse())


static func splitlines(text: String, keep_ends: bool) -> Array:
	var lines := []
	var start := 0
	for ending in pattern(LINE_BREAK).search_all(text):
		lines.append(text.substr(start, (ending.get_end() if keep_ends else ending.get_start()) - start))
		start = ending.get_end()
	return lines + [text.substr(start)] if start < text.length() else lines


static func partition(text: String, separator: String) -> Array:
	var parts := split(text, separator, 1)
	return Py.tuple([parts[0], separator, parts[1]] if parts.size() == 2 else [text, "", ""])


static func rpartition(text: String, separator: String) -> Array:
	var parts := rsplit(text, separator, 1)
	return Py.tuple([parts[0], separator, parts[1]] if parts.size() == 2 else ["", "", text])


static func join(separator: String, parts: Array) -> String:
	for part: Variant in parts:
		if part is not String:
			return separator.join(parts.map(_joinable))
	return separator.join(parts)


static func _joinable(part: Variant) -> String:
	part = Py.Enums.underlying(part)
	return part if part is String else Py.fail("TypeError: cannot join a %s" % Py.type_name(part), "")


static func replace(text: String, old: String, with: String, most: int) -> String:
	if old:
		return with.join(split(text, old, most))
	var gaps := text.length() + 1 if most < 0 else mini(most, text.length() + 1)
	for position in range(gaps - 1, -1, -1):
		text = text.insert(position, with)
	return text


## Where the part between two bounds starts, and that part; null if they leave no room for even an empty match.
static func _window(text: String, start: Variant, end: Variant) -> Variant:
	var bounds := Py.Lists.slice_bounds(text.length(), start, end, 1)
	if bounds[0] > bounds[1] or (start != null and start > text.length()):
		return null
	return [bounds[0], text.substr(bounds[0], bounds[1] - bounds[0])]


static func find(text: String, part: String, start: Variant, end: Variant) -> int:
	var window: Variant = _window(text, start, end)
	var position: int = -1 if window == null else window[1].find(part) if part else 0
	return position + window[0] if position >= 0 else -1


static func rfind(text: String, part: String, start: Variant, end: Variant) -> int:
	var window: Variant = _window(text, start, end)
	var position: int = -1 if window == null else window[1].rfind(part) if part else window[1].length()
	return position + window[0] if position >= 0 else -1


static func index(text: String, part: String, start: Variant, end: Variant) -> int:
	return _found(find(text, part, start, end))


static func rindex(text: String, part: String, start: Variant, end: Variant) -> int:
	return _found(rfind(text, part, start, end))


static func _found(position: int) -> int:
	return position if position >= 0 else Py.fail("ValueError: substring not found", 0)


static func count(text: String, part: String, start: Variant, end: Variant) -> int:
	var window: Variant = _window(text, start, end)
	return 0 if window == null else window[1].count(part) if part else window[1].length() + 1


static func startswith(text: String, affixes: Variant, start: Variant, end: Variant) -> bool:
	return _has_affix(_window(text, start, end), affixes, true)


static func endswith(text: String, affixes: Variant, start: Variant, end: Variant) -> bool:
	return _has_affix(_window(text, start, end), affixes, false)


static func _has_affix(window: Variant, affixes: Variant, at_start: bool) -> bool:
	for affix: String in (affixes if affixes is Array else [affixes]) if window else []:
		if window[1].begins_with(affix) if at_start else window[1].ends_with(affix):
			return true
	return false


static func _filler(fill: String, size: int) -> String:
	return fill.repeat(maxi(size, 0)) if fill.length() == 1 else Py.fail("TypeError: fill with one character", "")


static func ljust(text: String, width: int, fill: String) -> String:
	return text + _filler(fill, width - text.length())


static func rjust(text: String, width: int, fill: String) -> String:
	return _filler(fill, width - text.length()) + text


static func center(text: String, width: int, fill: String) -> String:
	var room := maxi(width - text.length(), 0)
	return ljust(_filler(fill, (room >> 1) + (room & width & 1)) + text, width, fill)


static func zfill(text: String, width: int) -> String:
	return text.insert(int(text.begins_with("-") or text.begins_with("+")), _filler("0", width - text.length()))
