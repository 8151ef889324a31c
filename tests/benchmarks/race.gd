extends Node
## Times each compiled program and its baseline in turns, and prints the ratios of their best times.


func _ready() -> void:
	var order: Dictionary = JSON.parse_string(OS.get_cmdline_user_args()[0])
	var ratios := {}
	for program: String in order.baselines:
		var scripts := [load("res://compiled/%s.gd" % program), load("res://%s.gd" % order.baselines[program])]
		var best := [INF, INF]
		var answers := [null, null]
		for turn in 2 * int(order.rounds):
			var began := Time.get_ticks_usec()
			answers[turn % 2] = scripts[turn % 2].call(&"run")
			best[turn % 2] = minf(best[turn % 2], Time.get_ticks_usec() - began)
		if answers[0] == null or answers[0] != answers[1]:
			push_error("%s gives %s in Python and %s in GDScript" % [program, answers[0], answers[1]])
		ratios[program] = best[0] / best[1]
	print(JSON.stringify(ratios, "", false))
	get_tree().quit()
