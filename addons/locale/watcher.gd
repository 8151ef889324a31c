extends Timer
## In a game that runs from the checkout, reads the tables again whenever one is saved.

signal accepted(texts: Dictionary)
signal refused(problem: String)

const Tables = preload("tables.gd")

## Names a folder of tables to show instead of the project's.
const OTHER_FOLDER := "SROLLINE_LOCALE_FOLDER"

var _folder := OS.get_environment(OTHER_FOLDER) if OS.get_environment(OTHER_FOLDER) else Tables.FOLDER
var _read: Array
var _seen: Array


func _ready() -> void:
	_seen = _checksums()
	_read = _seen
	if _folder != Tables.FOLDER or not Tables.paths().all(Tables.is_current):
		_read_again()
	process_mode = PROCESS_MODE_ALWAYS
	timeout.connect(_look)
	start(0.4)


func _look() -> void:
	var now := _checksums()
	# A file that has changed since the last look may still be half written.
	if now == _seen and now != _read:
		_read = now
		_read_again()
	_seen = now


func _read_again() -> void:
	var answer := Tables.read(_folder)
	if answer.problem:
		refused.emit(answer.problem)
	else:
		accepted.emit(answer.texts)


func _checksums() -> Array:
	return Tables.paths(_folder).map(func(path: String) -> String: return path + Tables.checksum(path))
