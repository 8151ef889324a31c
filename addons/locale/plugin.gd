@tool
extends EditorPlugin
## Imports the translators' tables, and shows their text in the editor's scenes instead of keys.

const Exporter = preload("exporter.gd")
const Importer = preload("importer.gd")
const Tables = preload("tables.gd")

var _importer := Importer.new()
var _exporter := Exporter.new()
var _files := EditorInterface.get_resource_filesystem()
var _domain := TranslationServer.get_or_add_domain(&"")
var _shown: Dictionary[String, Translation] = {}


func _enter_tree() -> void:
	Importer.forget_stale_imports()
	add_import_plugin(_importer)
	add_export_plugin(_exporter)
	_files.resources_reimported.connect(_on_reimported)
	# The editor empties the domain whenever it applies the project's settings.
	ProjectSettings.settings_changed.connect(_show_texts, CONNECT_DEFERRED)
	_show_texts()


func _exit_tree() -> void:
	ProjectSettings.settings_changed.disconnect(_show_texts)
	_files.resources_reimported.disconnect(_on_reimported)
	remove_export_plugin(_exporter)
	remove_import_plugin(_importer)
	_hide_texts()


func _on_reimported(paths: PackedStringArray) -> void:
	if Tables.paths().any(paths.has):
		_show_texts()


func _show_texts() -> void:
	_hide_texts()
	for path in Tables.paths():
		var texts: Dictionary = Tables.imported(path).get("texts", {})
		for language: String in texts:
			var translation: Translation = _shown.get_or_add(language, Translation.new())
			translation.locale = language
			for key: String in texts[language]:
				translation.add_message(key, texts[language][key])
	for translation: Translation in _shown.values():
		_domain.add_translation(translation)
	# View > Preview Translation keeps its choice here. An empty one means keys.
	var korean: String = ProjectSettings.get_setting_with_override("internationalization/locale/fallback")
	var settings := EditorInterface.get_editor_settings()
	var chosen: String = settings.get_project_metadata("editor_metadata", "preview_locale", korean)
	if chosen:
		_domain.enabled = true
		_domain.set_locale_override(chosen)
	EditorInterface.get_editor_viewport_2d().propagate_notification(NOTIFICATION_TRANSLATION_CHANGED)


func _hide_texts() -> void:
	for translation: Translation in _shown.values():
		_domain.remove_translation(translation)
	_shown.clear()
