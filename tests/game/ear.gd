## Tells of each sound that starts.
extends Node

signal started(player: Node)

var players := []
## All of them: when a player's newest voice ends first, it reports the one before again.
var _playbacks := {}


func _init() -> void:
	# After the game's nodes, and before a player has had the time to drop a short sound.
	process_priority = 100
	process_physics_priority = 100


func _process(_delta: float) -> void:
	_listen()


func _physics_process(_delta: float) -> void:
	_listen()


func _listen() -> void:
	for player: Variant in players:
		if is_instance_valid(player) and player.has_stream_playback():
			var playback: int = player.get_stream_playback().get_instance_id()
			if playback not in _playbacks:
				_playbacks[playback] = true
				started.emit(player)
