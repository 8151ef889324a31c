## What is drawn, for the tests of an artist's changes.
extends "../commands.gd"


## Draws a frame, and gives its colour at each point of the canvas.
func colours_at(points: Array) -> Array:
	RenderingServer.force_draw(false)
	var frame := root.get_texture().get_image()
	var colours := []
	for point: Array in points:
		var colour := frame.get_pixelv(_in_window(point[0], point[1]))
		colours.append([colour.r, colour.g, colour.b])
	return colours


## The files of the scenes, and of the pictures, that show under a node.
func files_on_show(path: String) -> Array:
	var files := []
	for node in _find(path).find_children("*", "", true, false):
		if node.has_method("is_visible_in_tree") and node.is_visible_in_tree():
			files.append(node.texture.resource_path if node is TextureRect and node.texture else node.scene_file_path)
	return files.filter(func(file: String) -> bool: return not file.is_empty())


## Draws a frame into a PNG file, and gives its draw calls and triangles.
func photograph(file: String) -> Array:
	RenderingServer.force_draw(false)
	root.get_texture().get_image().save_png(file)
	var cost := [0, 0]
	for kind in Viewport.RENDER_INFO_TYPE_MAX:
		cost[0] += root.get_render_info(kind, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME)
		cost[1] += root.get_render_info(kind, Viewport.RENDER_INFO_PRIMITIVES_IN_FRAME)
	return cost
