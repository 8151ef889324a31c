## Notes each sound that the diner starts, and each thing that should start one, with its time.
extends "../commands.gd"

const SIGNALS := {
	"Troupe": ["stepped"],
	"Controls": ["lifted", "refused"],
	"Hud": ["hurry_began", "clock_ticked", "coin_landed", "star_reached", "coached"],
	"Cards": ["counted", "star_landed", "refused", "upgrade_chosen"],
}

var _ear := preload("../ear.gd").new()
var _notes := {}


func _init() -> void:
	add_child(_ear)
	_ear.started.connect(_note_sound)


func listen_to_diner() -> void:
	_ear.players = _find("Rush/Sounds").get_children()
	_find("Rush").happened.connect(func(event: Object) -> void: _note(event.name, event.details))
	for part: String in SIGNALS:
		for signal_name: String in SIGNALS[part]:
			var note := func(count: Variant = 0) -> void: _note(signal_name, {"count": count})
			_find("Rush/" + part).connect(signal_name, note)


## Those since the last call, by the name of the player, event or signal.
func diner_notes() -> Dictionary:
	var news := _notes
	_notes = {}
	return news


## With the upgrades that the bot would have.
func diner_start_upgraded(level: float) -> void:
	_find("Rush").start_round(1, int(level), true)


func diner_buy_cheapest() -> void:
	var upgrades: Array = _find("Rush").campaign.upgrades.duplicate()
	upgrades.sort_custom(func(a: Resource, b: Resource) -> bool: return a.prices[0] < b.prices[0])
	_find("Rush/Cards").upgrade_chosen.emit(upgrades[0])


func diner_set_patience(hearts: float) -> void:
	for party: Object in _find("Rush").shift.parties:
		party.patience = hearts


func diner_skip_to_last(seconds: float) -> void:
	var shift: Object = _find("Rush").shift
	shift.clock = shift.terms.length - seconds


func diner_paces(count: float) -> Array:
	var paces := []
	for frame in int(count):
		await get_tree().process_frame
		paces.append(_find("Rush/Sounds/Music").pitch_scale)
	return paces


func _note_sound(player: Node) -> void:
	_note(player.name, {"semitones": 12 * log(player.pitch_scale) / log(2)})


func _note(what: String, details: Dictionary) -> void:
	var seconds := Engine.get_physics_frames() / float(Engine.physics_ticks_per_second)
	_notes.get_or_add(what, []).append(details.merged({"at": seconds}))
