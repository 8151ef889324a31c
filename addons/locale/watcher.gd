extends Timer
## In a game that runs from the checkout, reads the tables again whenever one is saved.

signal accepted(texts: Dictionary)
signal refused(problem: String)

const Tables = preload("tables.gd")

## Names a folder of tables to show instead of the project's.
const OTHER_FOLDER := "SROLLINE_LOCALE_FOLDER"
## A file's age is told to the second, or two on some disks, so a younger one may change unnoticed.
const SETTLING_SECONDS := 3

var _folder := OS.get_environment(OTHER_FOLDER) if OS.get_environment(OTHER_FOLDER) else Tables.FOLDER
var _read: Array
var _seen: Array
var _settled: Dictionary[String, String] = {}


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
	return Tables.paths(_folder).map(_checksum)


## Reading every table at each look would cost the game a millisecond or two.
func _checksum(path: String) -> String:
	var saved_at := FileAccess.get_modified_time(path)
	var stamp := "%s %d %d" % [path, saved_at, FileAccess.get_size(path)]
	if stamp in _settled:
		return _settled[stamp]
	var is_settled := Time.get_unix_time_from_system() - saved_at > SETTLING_SECONDS
	var checksum := path + Tables.checksum(path)
	if is_settled:
		_settled[stamp] = checksum
	return checksum
