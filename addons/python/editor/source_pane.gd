@tool
extends CodeEdit
## A plain editor for one .py file. It saves whenever it loses the focus, so it never holds the only copy for long.

signal saved

const KEYWORDS := (
	"False None True and as assert async await break case class continue def del elif else for from "
	+ "global if import in is lambda match nonlocal not or pass raise return self while"
)

var _path: String
var _on_disk := ""


func _init(path: String) -> void:
	_path = path
	size_flags_vertical = SIZE_EXPAND_FILL
	gutters_draw_line_numbers = true
	highlight_current_line = true
	indent_automatic = true
	indent_use_spaces = true
	syntax_highlighter = _highlighter()
	focus_exited.connect(save)
	follow_disk()
	clear_undo_history()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_EXIT_TREE]:
		save()


## Shows what another program has saved, unless there is typing that it would replace.
func follow_disk() -> void:
	if get_version() != get_saved_version() or not FileAccess.file_exists(_path):
		return
	var current := FileAccess.get_file_as_string(_path)
	if current != _on_disk:
		var line := get_caret_line()
		_on_disk = current
		text = current
		set_caret_line(line)
		tag_saved_version()


func save() -> void:
	if get_version() == get_saved_version():
		return
	var file := FileAccess.open(_path, FileAccess.WRITE)
	if file == null:
		printerr("%s could not be saved: %s" % [_path, error_string(FileAccess.get_open_error())])
		return
	_on_disk = text.replace("\n", "\r\n") if "\r\n" in _on_disk else text
	file.store_string(_on_disk)
	file.close()
	tag_saved_version()
	saved.emit()


func _highlighter() -> CodeHighlighter:
	var colours := CodeHighlighter.new()
	colours.number_color = _colour("number")
	colours.symbol_color = _colour("symbol")
	colours.function_color = _colour("function")
	colours.member_variable_color = _colour("member_variable")
	for keyword in KEYWORDS.split(" "):
		colours.add_keyword_color(keyword, _colour("keyword"))
	for quote: String in ['"""', '"', "'"]:
		colours.add_color_region(quote, quote, _colour("string"))
	colours.add_color_region("#", "", _colour("comment"))
	return colours


func _colour(role: String) -> Color:
	return EditorInterface.get_editor_settings().get_setting("text_editor/theme/highlighting/%s_color" % role)
