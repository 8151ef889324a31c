## The editor keeps any option that it is given, known or not. This asks each exporter what it really takes.
@tool
extends EditorPlugin

const EXPORTERS := {
	"Linux": "EditorExportPlatformLinuxBSD",
	"Windows Desktop": "EditorExportPlatformWindows",
	"macOS": "EditorExportPlatformMacOS",
	"Android": "EditorExportPlatformAndroid",
	"Web": "EditorExportPlatformWeb",
}


func _enter_tree() -> void:
	# A preset describes only the options that the dialog shows.
	EditorInterface.get_editor_settings().set_setting("_export_preset_advanced_mode", true)
	var file := ConfigFile.new()
	file.load("res://to_check.cfg")
	var faults := {}
	var presets := {}
	for section in file.get_sections():
		if not section.ends_with(".options"):
			faults[file.get_value(section, "name")] = _faults(file, section)
			presets[file.get_value(section, "name")] = _values(file, section).merged(_values(file, section + ".options"))
	print("REPORT ", JSON.stringify({"faults": faults, "presets": presets}))


func _values(file: ConfigFile, section: String) -> Dictionary:
	var values := {}
	for key in file.get_section_keys(section):
		values[key] = file.get_value(section, key)
	return values


func _faults(file: ConfigFile, section: String) -> Array[String]:
	var exporter: EditorExportPlatform = ClassDB.instantiate(EXPORTERS[file.get_value(section, "platform")])
	var defaults := exporter.create_preset()
	var preset := exporter.create_preset()
	var options := _values(file, section + ".options")
	for option: String in options:
		preset.set(option, options[option])
	var faults: Array[String] = []
	for option: String in options:
		if not defaults.has(option):
			faults.append("%s: no such option" % option)
		elif typeof(options[option]) != typeof(defaults.get(option)):
			faults.append("%s: wrong type" % option)
		elif options[option] != defaults.get(option):
			var fault := _fault_of_choice(preset, option)
			if fault:
				faults.append("%s: %s" % [option, fault])
	return faults


func _fault_of_choice(preset: EditorExportPreset, option: String) -> String:
	var value: Variant = preset.get(option)
	for property in preset.get_property_list():
		if property.name != option:
			continue
		var choices: PackedStringArray = property.hint_string.split(",")
		if property.hint == PROPERTY_HINT_ENUM and value not in (range(choices.size()) if value is int else Array(choices)):
			return "not one of the choices"
		return preset.call("_get_property_warning", option).strip_edges()
	return "has no effect beside the other options"
