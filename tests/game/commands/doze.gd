## How often the game draws, and what it has loaded.
extends "../commands.gd"


## Frames a second, or 0 for as many as the screen shows.
func frame_limit() -> int:
	return Engine.max_fps


## The compiled scripts that are in memory.
func loaded_scripts(folder := "") -> Array:
	var place := "res://compiled/scripts/" + folder
	var found := []
	for file in DirAccess.get_files_at(place):
		if ResourceLoader.has_cached(place + file):
			found.append(folder + file)
	for inner in DirAccess.get_directories_at(place):
		found += loaded_scripts(folder + inner + "/")
	return found
