## Plays each shop's compiled rules, and the saves, at their usual size and at ten times that, taking turns.
## Each job makes ready for a size, and returns the work that is timed. tools/bench/growth.py runs it.
extends SceneTree

const JOBS := ["cafe_guests", "rush_guests", "toast_orders", "merge_orders", "merge_story", "saved_history"]
const SEED := 3
const BUSY_LEVEL := 15
const STEP := 0.125
const MERGE_MOVES := 60
const MOVES_TO_CLEAR_THE_DUST := 400
const SAVED_NAMES := 50


func _initialize() -> void:
	await process_frame
	var order: Dictionary = JSON.parse_string(OS.get_environment("GROWTH_ORDER"))
	var answer := {}
	for job: String in JOBS:
		var runs := [{"size": 1, "ms": INF}, {"size": int(order.times), "ms": INF}]
		for turn in int(order.rounds):
			for run: Dictionary in runs:
				var work: Callable = call(job, run.size)
				var began := Time.get_ticks_usec()
				run.done = work.call()
				run.ms = minf(run.ms, (Time.get_ticks_usec() - began) / 1000.0)
		answer[job] = runs
	print("ANSWER ", JSON.stringify(answer, "", false))
	quit()


func cafe_guests(size: int) -> Callable:
	var terms: RefCounted = load("res://assets/cafe/shift_plan.tres").terms(3)
	terms.goal *= size
	terms.length *= size
	var advice := _module("cafe/rules/advice")
	var rules := _module("cafe/rules/shift")
	return func() -> int:
		var shift: RefCounted = rules.Shift.new(terms, SEED)
		while not shift.is_over:
			shift.advance(1.0 / 60.0)
			for visit: RefCounted in shift.present():
				shift.sit_down(visit.customer)
			var next: RefCounted = advice.advise(shift)
			if next and next.is_at_bar:
				shift.work_at_bar()
			elif next:
				shift.work_at_table(next.seat)
			shift.take_events()
		return shift.takings.served


func rush_guests(size: int) -> Callable:
	var campaign: Resource = load("res://assets/rush/campaign.tres")
	var career: RefCounted = campaign.bots_career(BUSY_LEVEL)
	var room: Node3D = campaign.level(BUSY_LEVEL).floor.instantiate()
	room.furnish(BUSY_LEVEL, career.ranks)
	root.add_child(room)
	var terms: RefCounted = campaign.terms(BUSY_LEVEL, room.plan(), career)
	room.free()
	terms.waves = _repeated(terms.waves, size)
	terms.perks.parties *= size
	terms.length *= size
	var rules := _module("rush/rules/shift")
	var reflexes: RefCounted = _module("rush/rules/reflexes").Reflexes.new(_module("rush/rules/tactics").EXPERT)
	return func() -> int:
		var shift: RefCounted = rules.Shift.new(terms, SEED)
		while not shift.is_over:
			shift.advance(STEP)
			var move: RefCounted = reflexes.next_move(shift, STEP)
			if move and move.party:
				shift.seat(move.party, move.spot, move.chair)
			elif move:
				shift.send_to(move.spot)
			shift.take_events()
		return shift.takings.served + shift.takings.walk_outs


func toast_orders(size: int) -> Callable:
	var terms: RefCounted = load("res://assets/toast/cookbook.tres").bots_terms(BUSY_LEVEL)
	terms.crowd.customers *= size
	terms.crowd.vips *= size
	var advice := _module("toast/rules/advice")
	var rules := _module("toast/rules/day")
	return func() -> int:
		var day: RefCounted = rules.Day.new(terms, SEED)
		while not day.is_over:
			var move: RefCounted = advice.next_move(day)
			day.advance(1.0)
			if move:
				day.play(move)
			day.take_events()
		return day.counter.verdicts.size()


## The guests' orders that follow the story. They differ in length, so moves are counted instead.
func merge_orders(size: int) -> Callable:
	var terms: RefCounted = load("res://assets/merge/storybook.tres").terms()
	return _merging(terms, MERGE_MOVES * size)


## The same number of moves, after a longer story.
func merge_story(size: int) -> Callable:
	var terms: RefCounted = load("res://assets/merge/storybook.tres").terms()
	for copy in range(1, size):
		var sequel: RefCounted = load("res://assets/merge/storybook.tres").terms()
		for chapter: RefCounted in sequel.chapters:
			chapter.id += str(copy)
			for renovation: RefCounted in chapter.renovations:
				renovation.id += str(copy)
				for task: RefCounted in renovation.tasks:
					task.id += str(copy)
		terms.chapters += sequel.chapters
		terms.talks = terms.talks + sequel.talks.map(func(talk: String) -> String: return talk + str(copy))
	return _merging(terms, MERGE_MOVES)


## Writes the largest kind of save to disk, and reads it as the next launch would.
func saved_history(size: int) -> Callable:
	var terms: RefCounted = load("res://assets/merge/storybook.tres").terms()
	var saving := _module("merge/rules/saving")
	var form: RefCounted = _module("merge/rules/save_form").MERGE_FORM
	var data: Dictionary = saving.as_save(_module("merge/rules/game").Game.new(terms, SEED))
	for number in SAVED_NAMES * size:
		var name := "history_%03d" % number
		data.handed_in.append(name)
		data.heard.append(name)
		data.styles[name] = 0
	return func() -> int:
		var folder := DirAccess.create_temp("growth")
		_archive_in(folder).store(form, data)
		return saving.from_save(terms, _archive_in(folder).load(form)).story.heard.size()


func _merging(terms: RefCounted, moves: int) -> Callable:
	var advice := _module("merge/rules/advice")
	var game: RefCounted = _module("merge/rules/game").Game.new(terms, SEED, terms.chapters.size() + 1)
	var play := func(count: int) -> int:
		for move in count:
			game.play(advice.next_move(game))
			game.take_events()
		return game.moves * game.story.handed_in.size()
	# A dusty board has fewer moves to weigh, which would flatter the shorter run.
	play.call(MOVES_TO_CLEAR_THE_DUST)
	return play.bind(moves)


func _archive_in(folder: DirAccess) -> RefCounted:
	var disk: RefCounted = _module("common/saves/disk_folder").DiskFolder.new(folder.get_current_dir())
	return _module("common/saves/archive").Archive.new(disk, true)


func _module(path: String) -> GDScript:
	return load("res://compiled/scripts/%s.gd" % path)


func _repeated(items: Array, times: int) -> Array:
	var longer := []
	for turn in times:
		longer += items
	return longer
