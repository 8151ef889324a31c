## What the operating system tells a game, and what can be heard.
extends "../commands.gd"


## Sends a notification such as WM_GO_BACK_REQUEST to every node, as the engine does.
func notify(what: String) -> void:
	root.propagate_notification(ClassDB.class_get_integer_constant("Node", "NOTIFICATION_" + what))


func unplug_gamepad() -> void:
	Input.joy_connection_changed.emit(0, false)


func is_held(action: String) -> bool:
	return Input.is_action_pressed(action)


func is_muted() -> bool:
	return AudioServer.is_bus_mute(0)


## The names of the players under a node that are sounding.
func sounding(path: String) -> Array:
	var players := _find(path).find_children("*", "AudioStreamPlayer", true, false)
	return players.filter(func(player: Node) -> bool: return player.playing and not player.stream_paused).map(
		func(player: Node) -> String: return player.name
	)


func relax() -> void:
	_find("App/Settings").change("relaxed", true)
