## Brings up each screen of the running game in turn. Cards and their tabs are found, not listed.
extends RefCounted

## The keys of each question's heading and of its Yes.
const QUESTIONS := {"ASK_RESTART": "PAUSE_RESTART", "ASK_QUIT": "ASK_QUIT_YES", "IMPORT_QUESTION": "IMPORT_YES"}
## The toast shop's rows begin as the cafe's toasts do.
const NOT_THE_CAFES := "^TOAST_(?!(ARRIVED|ORDERED|BREW_STARTED|BREW_DONE|DELIVERED|CLEANED|LEFT|HURRY)$)"
const MOST_CUSTOMERS := 3
const HASTE := 6.0
const PATIENT_FRAMES := 6000
## Wider than any figure that a shift reaches.
const TAKINGS := {"money": 88800, "sales": 88800, "score": 1888}

var _text: Script = load("res://scripts/common/text.py")
var _app: Node
var _cafe: Node
var _hud: Control
## Takes a screen's name and its root controls, and waits while it is looked at.
var _look: Callable


func _init(app: Node, look: Callable) -> void:
	_app = app
	_look = look


## Lets the cafe fill up, and stops its clock and its animals.
func prepare() -> void:
	_app.settings_card()
	_cafe = _app.town.shop
	_hud = _cafe.hud
	Engine.time_scale = HASTE
	for frame in PATIENT_FRAMES:
		var seated: Array = _bubbles().filter(func(bubble: Control) -> bool: return not bubble.is_passing)
		if seated.size() >= mini(MOST_CUSTOMERS, _cafe.room.tables.size()):
			break
		await _app.get_tree().process_frame
	Engine.time_scale = 1.0
	_cafe.set_physics_process(false)
	for mixer: AnimationMixer in _cafe.find_children("*", "AnimationMixer", true, false):
		if mixer.get_parent() is Node3D:
			mixer.process_mode = Node.PROCESS_MODE_DISABLED
	for sale: int in _cafe.shift.terms.goal - 1:
		_cafe.shift.takings.add_sale(0, _cafe.shift.terms.patience)
	for figure: String in TAKINGS:
		_cafe.shift.takings.set(figure, TAKINGS[figure])


func go_round() -> void:
	await _visit_hud()
	await _visit_sentences()
	_hud.hide()
	await _visit_notices()
	for node: Control in _app.find_children("*", "Control", true, false):
		if node == _cafe.end_card:
			await _visit_end_cards(node)
		elif node.has_method("present") and node.has_method("go_back"):
			await _visit_card(node)
	_hud.show()


func _visit_hud() -> void:
	_hud.show_shift(_cafe.shift)
	_hud.toasts.clear()
	await _look.call("hud", [_hud])
	if _hud.folds.has_tabs:
		for tab: Button in _hud.folds.tabs:
			tab.pressed.emit()
			await _look.call("hud_" + tab.name.to_snake_case(), [_hud])
		_hud.folds.fold()


## Shows each sentence that comes and goes in a shift, several at a time, with the longest values.
func _visit_sentences() -> void:
	var toasts := _sentences("TOAST_", NOT_THE_CAFES) + _sentences("REFUSAL_")
	var speeches := _sentences("SPEECH_")
	var lines := {_hud.status: _sentences("STATUS_"), _hud.offered_job: _sentences("JOB_")}
	var ticket: Control = _hud.tickets.get_child(0)
	lines[ticket.drink] = _sentences("DRINK_")
	lines[ticket.state] = _sentences("TICKET_", "_WHO")
	for turn in toasts.size():
		_hud.toasts.clear()
		_hud.toasts.warn(toasts[turn])
		_hud.offer.show()
		for label: Label in lines:
			label.text = lines[label][turn % lines[label].size()]
		await _look.call("sentences", [_hud])
	_hud.toasts.clear()
	_hud.offer.hide()
	for speech in speeches:
		for bubble: Control in _bubbles():
			bubble.say(speech)
		await _look.call("bubbles", _bubbles())
	for customer: Node in _cafe.crowd.customers():
		customer.speak()


func _visit_notices() -> void:
	var notices: Control = _app.find_child("Notices")
	notices.set_process(false)
	notices.banner.show()
	for sentence in _sentences("SAVE_", "_OF_|_SUMMARY_") + _sentences("SETTINGS_STEPPED_DOWN"):
		notices.label.text = sentence
		await _look.call("notice", [notices])
	notices.banner.hide()


func _visit_end_cards(card: Control) -> void:
	var shift: Object = _cafe.shift
	for ending: String in ["won", "lost", "relaxed"]:
		shift.takings.served = shift.terms.goal - int(ending != "won")
		card.show_shift(shift)
		card.show_record(TAKINGS.score, ending == "won", ending == "relaxed")
		card.present()
		await _look.call("end_card_" + ending, [card])
		card.dismiss()


func _visit_card(card: Control) -> void:
	var screen := card.name.to_snake_case()
	var around := _card_around(card)
	if around != null:
		around.present()
	card.present()
	if card.has_method("choose_folder"):
		card.choose_folder("progress", func(_path: String) -> void: pass)
	var tabs := card.find_children("*", "Button", true, false).filter(_is_tab)
	if tabs.is_empty():
		await _look.call(screen, [card])
	for tab: Button in tabs:
		tab.button_pressed = true
		tab.pressed.emit()
		await _look.call(screen + "_" + tab.name.to_snake_case(), [card])
	if card.has_method("ask"):
		await _visit_questions(card)
	card.dismiss()
	if around != null:
		around.dismiss()


func _visit_questions(card: Control) -> void:
	var record := {"best_score": "1,888", "best_sales": "88,800", "shifts_played": "888", "shifts_won": "888"}
	var summary: String = _text.plain("SAVE_SUMMARY_CAFE", record)
	for key: String in QUESTIONS:
		var detail: String = _text.say(key + "_DETAIL", {"now": summary, "then": summary})
		card.ask(key, detail, QUESTIONS[key], func() -> void: pass)
		await _look.call("question", [card])


func _card_around(card: Node) -> Node:
	var ancestor := card.get_parent()
	while ancestor != null and not ancestor.has_method("go_back"):
		ancestor = ancestor.get_parent()
	return ancestor


func _is_tab(button: Button) -> bool:
	return button.theme_type_variation == &"Tab" and button.is_visible_in_tree()


func _bubbles() -> Array:
	return _cafe.crowd.customers().map(func(customer: Node) -> Control: return customer.bubble)


func _keys(prefix: String) -> Array[String]:
	var keys: Array[String] = []
	for key in TranslationServer.find_translations("ko", true)[0].sentences.keys():
		if key.begins_with(prefix):
			keys.append(key)
	keys.sort()
	return keys


## Filled in, for the keys with that prefix that do not match the regex `but`.
func _sentences(prefix: String, but := "^$") -> Array[String]:
	var values := _values()
	var sentences: Array[String] = []
	for key in _keys(prefix):
		if RegEx.create_from_string(but).search(key) == null:
			sentences.append(_text.say(key, values))
	return sentences


func _values() -> Dictionary:
	var values := {"table": "3", "price": "₩8,800", "points": "188", "penalty": "8", "seconds": "30"}
	values["drink"] = _longest("DRINK_")
	values["name"] = _longest("SAVE_OF_")
	values["guest"] = _longest("GUEST_")
	return values


func _longest(prefix: String) -> String:
	var longest := ""
	for key in _keys(prefix):
		var text: String = _text.plain(key, {})
		if text.length() > longest.length():
			longest = text
	return longest
