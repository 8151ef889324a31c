## Goes round the shops, with the bot playing several rounds in each, and counts what is alive.
extends "visitor.gd"

const SETTLING_SECONDS := 3.0


func visit() -> Dictionary:
	var counts := []
	for lap in int(plan.laps):
		for shop in SHOPS:
			await reach_round(shop)
			for turn in int(plan.rounds_a_visit):
				await _begin_again()
				counts.append(await _count(shop))
				await let_bot_play(plan.seconds if plan.seconds else LONGEST_ROUND)
				await wait(SETTLING_SECONDS)
			await reach_title()
			await wait(SETTLING_SECONDS)
		counts.append(await _count("title"))
	return {"counts": counts, "finished": end_cards.filter(func(card: String) -> bool: return card != "").size()}


## The same round each time, so that the counts can be compared.
func _begin_again() -> void:
	var shop: Node = town.shop
	shop.start_round(int(plan.seed), int(plan.levels[shop_name()]), true)
	await wait(SETTLING_SECONDS)


func _count(where: String) -> Dictionary:
	await _let_sounds_go()
	return {
		"place": where,
		"nodes": Performance.get_monitor(Performance.OBJECT_NODE_COUNT),
		"orphans": Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT),
		"objects": Performance.get_monitor(Performance.OBJECT_COUNT),
		"resources": Performance.get_monitor(Performance.OBJECT_RESOURCE_COUNT),
		"memory": Performance.get_monitor(Performance.MEMORY_STATIC),
	}


## The mixer holds a stopped sound until its next pass, which goes by the real clock.
func _let_sounds_go() -> void:
	paused = true
	app.speakers.switch_off()
	for mixer_pass in 2:
		var earlier := -1.0
		while AudioServer.get_time_since_last_mix() >= earlier:
			earlier = AudioServer.get_time_since_last_mix()
			OS.delay_msec(2)
	await wait(0.1)
	paused = false
