// The palette, coloured at the vertices, for scenery that shadows fall on.
shader_type spatial;
render_mode vertex_lighting, diffuse_lambert_wrap, specular_disabled, fog_disabled;

#include "res://assets/materials/scenery.gdshaderinc"

varying vec3 colour;

void vertex() {
	colour = textureLod(palette, UV, 0.0).rgb;
}

void fragment() {
	float fog = fog_at(VERTEX);
	// The renderer takes both outputs for sRGB, where light adds up roughly by squares.
	ALBEDO = colour * sqrt(1.0 - fog);
	EMISSION = fog_colour * sqrt(fog);
}
