// The sky, on a dome that goes with the camera. It costs nothing while the camera looks down, whereas an
// Environment's sky covers the whole screen and adds its reflection to every lit material's shader.
shader_type spatial;
render_mode unshaded, fog_disabled, cull_front;

uniform vec3 top : source_color;
/** Best the same as the Environment's background and fog, which are seen below it. */
uniform vec3 horizon : source_color;
/** The higher, the lower the top's colour comes down. */
uniform float steepness : hint_range(1.0, 20.0) = 5.0;

varying vec3 direction;

void vertex() {
	direction = VERTEX;
	POSITION = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * VERTEX, 1.0);
}

void fragment() {
	ALBEDO = mix(top, horizon, pow(max(1.0 - normalize(direction).y, 0.0), steepness));
}
