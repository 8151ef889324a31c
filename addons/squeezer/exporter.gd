@tool
extends EditorExportPlugin
## Packs each resource compressed in one piece. The engine leaves scenes uncompressed, and cuts models and fonts
## into blocks of 4 KB, which have too little in them to repeat. What loads behaves the same.

const Pantry = preload("pantry.gd")

const COMPRESSED := "RSCC"
const PLAIN := "RSRC"
const TEXT_TYPES := {"tscn": "scn", "tres": "res"}
const EXPORTED := "res://.godot/exported/"
const SCRATCH := "res://.godot/squeezing."

var _pantry: Pantry


func _get_name() -> String:
	return "Squeezer"


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	var is_text := path.get_extension() in TEXT_TYPES
	var source := path if is_text else _imported_resource_of(path)
	if source.is_empty():
		return
	var extension: String = TEXT_TYPES.get(source.get_extension(), source.get_extension())
	# Not as the export begins, when the scripts may still be waiting to be compiled.
	if _pantry == null:
		_pantry = Pantry.new()
	var contents := _pantry.fetch(source, is_text, _squeezed.bind(source, extension))
	if contents.is_empty():
		return
	# Laid out as the engine does it, because `ResourceLoader.list_directory` goes by that.
	if is_text:
		add_file("%s%s.%s" % [EXPORTED, path.md5_text(), extension], contents, true)
	else:
		add_file(source, contents, false)
		add_file(path + ".import", _remap_of(path).to_utf8_buffer(), false)
		skip()


func _export_end() -> void:
	if _pantry != null:
		_pantry.throw_out_unused()
	_pantry = null


## Empty if it has to be left as it is.
func _squeezed(source: String, extension: String) -> PackedByteArray:
	var contents := _unpacked(source if _magic_of(source) == COMPRESSED else _saved_compressed(source, extension))
	return contents if contents.is_empty() else _in_one_block(contents)


## Empty unless the import made one binary resource, whatever the platform.
func _imported_resource_of(path: String) -> String:
	var settings := ConfigFile.new()
	# An imported Python file is only a pointer to its compiled script.
	if path.get_extension() == "py" or settings.load(path + ".import") != OK:
		return ""
	var imported: String = settings.get_value("remap", "path", "")
	return imported if _magic_of(imported) in [COMPRESSED, PLAIN] else ""


## All that a game reads of the import's settings.
func _remap_of(path: String) -> String:
	var settings := ConfigFile.new()
	settings.load(path + ".import")
	for section in settings.get_sections():
		if section != "remap":
			settings.erase_section(section)
	return settings.encode_to_text()


func _magic_of(path: String) -> String:
	var file := FileAccess.open(path, FileAccess.READ)
	return "" if file == null else file.get_buffer(COMPRESSED.length()).get_string_from_ascii()


## A plain resource cannot simply be wrapped, because the places that it records count its magic.
func _saved_compressed(path: String, extension: String) -> String:
	var resource := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	if resource is PackedScene:
		_name_compiled_scripts(resource)
	var flags := ResourceSaver.FLAG_COMPRESS | ResourceSaver.FLAG_OMIT_EDITOR_PROPERTIES
	var is_saved := resource != null and ResourceSaver.save(resource, SCRATCH + extension, flags) == OK
	return SCRATCH + extension if is_saved else ""


## An imported Python file only extends its compiled script, yet loading it has that script parsed once more.
func _name_compiled_scripts(scene: PackedScene) -> void:
	var contents: Dictionary = scene._bundled
	var values: Array = contents.variants
	for index in values.size():
		if values[index] is GDScript and values[index].resource_path.get_extension() == "py":
			values[index] = values[index].get_base_script()
	scene._bundled = contents


func _unpacked(path: String) -> PackedByteArray:
	var contents := PackedByteArray()
	if _magic_of(path) != COMPRESSED:
		return contents
	var file := FileAccess.open(path, FileAccess.READ)
	file.seek(COMPRESSED.length())
	var mode := file.get_32()
	var block_size := file.get_32()
	var length := file.get_32()
	@warning_ignore("integer_division")
	var packed_sizes := file.get_buffer(4 * (length / block_size + 1)).to_int32_array()
	for packed_size in packed_sizes:
		if contents.size() < length:
			contents.append_array(file.get_buffer(packed_size).decompress(block_size, mode))
	return contents if contents.size() == length else PackedByteArray()


func _in_one_block(contents: PackedByteArray) -> PackedByteArray:
	var magic := COMPRESSED.to_ascii_buffer()
	var block := contents.compress(FileAccess.COMPRESSION_ZSTD)
	# Contents that filled their block would be followed by an empty one.
	var header := PackedInt32Array([FileAccess.COMPRESSION_ZSTD, contents.size() + 1, contents.size(), block.size()])
	return magic + header.to_byte_array() + block + magic
