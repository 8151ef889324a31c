@tool
extends RefCounted
## What an object's script holds, taken off it so that the script can be changed and put back.

const StandIn = preload("stand_in.gd")

var _owner: Object
var _values := {}
var _connections: Array[Dictionary] = []


static func exported_values(owner: Object) -> Dictionary:
	var values := {}
	for property: Dictionary in owner.get_script().get_script_property_list() if owner.get_script() else []:
		if property.usage & PROPERTY_USAGE_STORAGE:
			values[StringName(property.name)] = owner.get(property.name)
	return values


## Leaves `owner` with no script.
func _init(owner: Object) -> void:
	_owner = owner
	if is_instance_of(owner, StandIn):
		_values = owner.kept
		for lent: String in owner.lent_signals:
			_connections.append_array(owner.get_signal_connection_list(lent))
			owner.remove_user_signal(lent)
	_values.merge(exported_values(owner))
	owner.set_script(null)


func put_back(script: Script) -> void:
	_owner.set_script(script)
	for property: StringName in _values:
		_owner.set(property, _values[property])


## Call this once every script is back, since a connection needs its target's method.
## It also runs `_ready` and starts `_process`, if the script is a tool and its node is in an open scene.
func wake() -> void:
	for connection in _connections:
		if _owner.has_signal(connection.signal.get_name()):
			connection.signal.connect(connection.callable, connection.flags)
	if _owner is Node and _owner.is_inside_tree() and _owner.get_script().is_tool():
		_owner.notification(Node.NOTIFICATION_READY)
