## Starts the real game, and finds a player's way about it. The monkey and the leak count extend this.
## It reads its plan as JSON from $PLAN, and prints its report as JSON.
extends SceneTree

const Hands := preload("hands.gd")

const SHOPS: Array[String] = ["cafe", "rush", "toast", "merge"]
## The toast shop's challenge goes by the date.
const TODAY := 20260301
## Game seconds a second, while only the bot plays.
const BOTS_PACE := 8
const LONGEST_ROUND := 3600.0
## No way between two screens takes more presses.
const MOST_PRESSES := 24

var plan: Dictionary = JSON.parse_string(OS.get_environment("PLAN"))
var hands := Hands.new(root)
var app: Node
var town: Node
## The rules' events so far, by shop and name.
var events: Dictionary[String, int] = {}
var end_cards: Array[String] = []
## Stands for every event and its time, in order.
var digest := 0

var _cards: Script = load("res://scripts/common/card.py")
var _ticks := Engine.physics_ticks_per_second
var _steps := Engine.max_physics_steps_per_frame


func _initialize() -> void:
	seed(int(plan.seed))
	node_added.connect(_confine)
	app = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(app)
	await process_frame
	town = app.town
	town.happened.connect(_on_happened)
	town.round_finished.connect(end_cards.append)
	town.quit_confirmed.disconnect(app._on_close_requested)
	await wait(1.0)
	print("REPORT ", JSON.stringify(await visit()))
	notify(Node.NOTIFICATION_WM_CLOSE_REQUEST)


## Returns the report.
func visit() -> Dictionary:
	await process_frame
	return {}


func wait(seconds: float) -> void:
	while seconds > 0.0:
		await process_frame
		seconds -= root.get_process_delta_time()


func notify(what: int) -> void:
	root.propagate_notification(what)


func top_card() -> Control:
	return _cards.top_card()


func shop_name() -> String:
	return town.shop.scene_file_path.get_base_dir().get_file() if town.shop else "town"


func is_playing() -> bool:
	return town.shop != null and town.shop.is_playing


func place() -> String:
	return "%s/%s" % [shop_name(), top_card().name if top_card() else "play"]


func complain(fault: String) -> void:
	printerr("FAULT in %s at %s: %s" % [place(), root.size, fault])


func go_back() -> void:
	notify(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
	await wait(0.4)


func tap(control: Control) -> void:
	hands.press(0, control.get_global_rect().get_center())
	await process_frame
	hands.lift(0)
	await wait(0.4)


## By Back and the pause card, which must lead there from anywhere.
func reach_title() -> bool:
	for press in MOST_PRESSES:
		var card := top_card()
		if card == town.title:
			return true
		if card == town.pause_card:
			await tap(card.find_child("CloseUp"))
		else:
			await go_back()
	complain("Back does not lead to the title")
	return false


## From the title, by the shop's button and then whatever has the focus.
func reach_round(shop: String) -> bool:
	if not await reach_title():
		return false
	await wait(1.0)
	await tap(town.title.find_child("Start" if shop == "cafe" else shop.capitalize(), true, false))
	for press in MOST_PRESSES:
		if top_card() != town.curtain:
			if shop_name() == shop and is_playing():
				return true
			hands.key(KEY_ENTER, true)
			hands.key(KEY_ENTER, false)
		await wait(0.4)
	complain("Enter does not lead to a round in " + shop)
	return false


## Returns the seconds that it played: all of them, unless the round ended.
func let_bot_play(seconds: float) -> float:
	var shop: Node = town.shop
	var played := 0.0
	shop.bot.set_physics_process(true)
	shop.start_bot()
	# A restaurant left at a chapter's card goes straight on to the next chapter, which is a new round.
	var carry_on := func(_level: int) -> void: shop.start_bot()
	shop.level_chosen.connect(carry_on)
	_set_pace(BOTS_PACE)
	while played < seconds and is_instance_valid(shop) and shop.is_playing:
		await process_frame
		played += root.get_process_delta_time()
	_set_pace(1)
	if is_instance_valid(shop):
		shop.level_chosen.disconnect(carry_on)
		shop.bot.set_physics_process(false)
	# The bot may have been stopped with its button down.
	if Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT):
		hands.down[Hands.MOUSE] = root.get_visible_rect().get_center()
	return played


func _set_pace(factor: int) -> void:
	Engine.time_scale = factor
	Engine.physics_ticks_per_second = _ticks * factor
	Engine.max_physics_steps_per_frame = _steps * factor


## Keeps out the calendar, and keeps the file card in the run's own folder.
func _confine(node: Node) -> void:
	if "today" in node:
		node.today = func() -> int: return TODAY
	elif node.has_method("choose_folder"):
		node._folder = DirAccess.open(plan.files)
		var up: Button = node.find_child("Up")
		up.pressed.disconnect(node._on_up_pressed)
		up.pressed.connect(_go_up.bind(node))


func _go_up(file_card: Node) -> void:
	if file_card._folder.get_current_dir().begins_with(plan.files + "/"):
		file_card._on_up_pressed()


func _on_happened(event: Object) -> void:
	var kind := "%s %s" % [shop_name(), event.name]
	events[kind] = events.get(kind, 0) + 1
	digest = hash([digest, kind, event.time, event.details])
