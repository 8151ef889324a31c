// An outline: the back of the mesh, drawn a little larger. Unlike one baked into a model, it takes no bytes.
shader_type spatial;
render_mode unshaded, cull_front;

uniform vec3 ink : source_color = vec3(0.36, 0.21, 0.15);
/** In the model's own metres. */
uniform float width = 0.015;

void vertex() {
	VERTEX += normalize(NORMAL) * width;
}

void fragment() {
	ALBEDO = ink;
}
