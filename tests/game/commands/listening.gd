## Notes each sound that starts.
extends "../commands.gd"

var _ear := preload("../ear.gd").new()
var _heard := {}


func _init() -> void:
	add_child(_ear)
	_ear.started.connect(func(player: Node) -> void: _heard[player.name] = player.pitch_scale)


func listen_to_players(path: String) -> void:
	_ear.players = _find(path).get_children()


## The pitch scale of each player that started since the last call.
func players_heard() -> Dictionary:
	var news := _heard
	_heard = {}
	return news
