@tool
extends EditorPlugin

const TABLE := "res://locale/shop.csv"
const DESTROYED := "keys,ko\nSIGN_TEXT,?? ??"

var _files := EditorInterface.get_resource_filesystem()


func _ready() -> void:
	await _files.sources_changed
	await _frames()
	EditorInterface.open_scene_from_path("res://sign.tscn")
	await _look()
	for text: String in ["keys;ko\nSIGN_TEXT;새 이름", DESTROYED, "keys,ko\nSIGN_TEXT,고친 이름"]:
		_save(text)
		await _look()
	ProjectSettings.set_setting("application/config/name", "Renamed")
	await _look()
	_export("good.pck")
	_save(DESTROYED)
	_export("bad.pck")
	await _frames()
	get_tree().quit()


func _save(text: String) -> void:
	var file := FileAccess.open(TABLE, FileAccess.WRITE)
	file.store_string(text)
	file.close()
	_files.reimport_files([TABLE])


func _export(pack: String) -> void:
	var platform := EditorExportPlatformLinuxBSD.new()
	platform.export_pack(platform.create_preset(), false, ProjectSettings.globalize_path("res://../" + pack))


## A label's width shows what it has really laid out.
func _look() -> void:
	await _frames()
	var label: Label = EditorInterface.get_edited_scene_root()
	var shown := label.atr(label.text)
	var font := label.get_theme_font("font")
	var width := font.get_string_size(shown, HORIZONTAL_ALIGNMENT_LEFT, -1, label.get_theme_font_size("font_size")).x
	print("SHOWS ", shown if absf(width - label.get_minimum_size().x) < 2.0 else "something older")


func _frames() -> void:
	for frame in 5:
		await get_tree().process_frame
