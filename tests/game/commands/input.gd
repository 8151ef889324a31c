## A gamepad, and what the input services know.
extends "../commands.gd"


func pad_button(index: float, pressed: bool) -> void:
	var event := InputEventJoypadButton.new()
	event.button_index = int(index) as JoyButton
	event.pressed = pressed
	_send(event)


func pad_axis(axis: float, value: float) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = int(axis) as JoyAxis
	event.axis_value = value
	_send(event)


func add_hint(topic: String) -> void:
	var hint: Label = load("res://scenes/ui/hint.tscn").instantiate()
	hint.name = "Extra" + topic
	hint.topic = topic
	root.add_child(hint)
