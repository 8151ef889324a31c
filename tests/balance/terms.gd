## Prints the terms of every level as the game itself makes them, for tools/balance.
extends SceneTree


func _initialize() -> void:
	await process_frame
	print("ANSWER ", JSON.stringify(call(OS.get_environment("TERMS_OF")), "", false, true))
	quit()


func rush() -> Array:
	var campaign: Resource = load("res://assets/rush/campaign.tres")
	var levels := []
	for number in range(1, campaign.levels.size() + 1):
		var career: RefCounted = campaign.bots_career(number)
		var room: Node3D = campaign.level(number).floor.instantiate()
		room.furnish(number, career.ranks)
		root.add_child(room)
		levels.append(_plain(campaign.terms(number, room.plan(), career)))
		room.free()
	return levels


func toast() -> Array:
	var cookbook: Resource = load("res://assets/toast/cookbook.tres")
	var days := []
	for number in range(1, cookbook.days.size() + 1):
		days.append(_plain(cookbook.bots_terms(number)))
	return days


func merge() -> Array:
	return [_plain(load("res://assets/merge/storybook.tres").terms())]


func _plain(value: Variant) -> Variant:
	if value is Array:
		return value.map(_plain)
	if value is not Object:
		return value
	var fields := {}
	for field: Dictionary in value.get_property_list():
		if field.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and not field.name.begins_with("_"):
			fields[field.name.trim_suffix("_")] = _plain(value.get(field.name))
	return fields
