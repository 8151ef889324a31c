// The cel material, cut by a ring of light as the restaurant's camera sees it.
shader_type spatial;
render_mode unshaded;

#include "res://assets/materials/cel.gdshaderinc"

uniform sampler2D palette : source_color, filter_linear, repeat_disable;
/** 1 shows what is inside the ring, and -1 what is outside. */
uniform float side = 1.0;
uniform vec3 light : source_color = vec3(1.0, 0.99, 0.9);
uniform vec3 glow : source_color = vec3(1.0, 0.85, 0.3);
/** In the room's metres, as are the next two, which the game sets. */
uniform float width = 0.5;
uniform vec2 centre;
uniform float radius = 1.0;

varying float exposure;
varying vec2 offset;

void vertex() {
	exposure = exposure_of(MODEL_NORMAL_MATRIX * NORMAL);
	offset = vec2(VERTEX.x, (VERTEX.y - VERTEX.z) * 0.7071) - centre;
}

void fragment() {
	float depth = side * (radius - length(offset)) / width;
	if (depth < 0.0) {
		discard;
	}
	vec3 own = banded(texture(palette, UV).rgb, exposure);
	ALBEDO = depth < 0.4 ? light : (depth < 1.0 ? mix(own, glow, 0.7) : own);
}
