// The palette material, but whatever is painted with one swatch takes another of the same row.
shader_type spatial;
render_mode vertex_lighting, diffuse_lambert_wrap, specular_disabled;

const vec2 SWATCHES = vec2(16.0, 8.0);

uniform sampler2D palette : source_color, filter_linear, repeat_disable;
/** The column and row of the swatch that clothes are painted with: guest_red. */
uniform vec2 painted = vec2(6.0, 5.0);
/** How many swatches to the right of it the worn colour lies. */
uniform float shift = 0.0;

void vertex() {
	if (floor(UV * SWATCHES) == painted) {
		UV.x += shift / SWATCHES.x;
	}
}

void fragment() {
	ALBEDO = texture(palette, UV).rgb;
}
