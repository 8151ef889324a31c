// The palette, cel-shaded.
shader_type spatial;
render_mode unshaded;

#include "res://assets/materials/cel.gdshaderinc"

const vec2 SWATCHES = vec2(16.0, 8.0);
/** The column and row of guest_red. */
const vec2 PAINTED = vec2(6.0, 5.0);

uniform sampler2D palette : source_color, filter_linear, repeat_disable;

group_uniforms animals;
/** The column and row of the swatch that a guest's clothes take. */
uniform vec2 worn = vec2(6.0, 5.0);
uniform vec3 ink : source_color = vec3(0.36, 0.21, 0.15);
/** How nearly side-on a surface is before it is inked, or 0 for never. A true outline would double the triangles. */
uniform float edge : hint_range(0.0, 1.0) = 0.0;

varying float exposure;
varying float facing;

void vertex() {
	exposure = exposure_of(MODEL_NORMAL_MATRIX * NORMAL);
	facing = edge > 0.0 ? normalize(mat3(MODELVIEW_MATRIX) * NORMAL).z : 1.0;
	if (floor(UV * SWATCHES) == PAINTED) {
		UV += (worn - PAINTED) / SWATCHES;
	}
}

void fragment() {
	vec3 own = banded(texture(palette, UV).rgb, exposure);
	ALBEDO = mix(ink, own, smoothstep(edge - 0.12, edge + 0.05, abs(facing)));
}
