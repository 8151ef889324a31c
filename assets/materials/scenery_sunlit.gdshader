// The same look for scenery that no shadow falls on. All its light is worked out at the vertices, which
// halves the cost of a pixel.
shader_type spatial;
render_mode unshaded, fog_disabled;

#include "res://assets/materials/scenery.gdshaderinc"

// Lights are linear, and multiplied by their energy.
uniform vec3 ambient = vec3(1.0);
uniform vec3 sun;
uniform vec3 towards_sun;
uniform vec3 lamp;
uniform vec3 lamp_position;
uniform float lamp_range = 1.0;

varying vec3 colour;

vec3 to_linear(vec3 srgb) {
	return pow((srgb + 0.055) / 1.055, vec3(2.4));
}

vec3 to_srgb(vec3 light) {
	return max(1.055 * pow(max(light, 0.0), vec3(1.0 / 2.4)) - 0.055, 0.0);
}

/** The engine's Lambert Wrap, on a rough surface. */
float wrapped(vec3 normal, vec3 towards_light) {
	return (dot(normal, towards_light) + 1.0) / 4.0;
}

vec3 lamplight(vec3 place, vec3 normal) {
	float gap = max(distance(place, lamp_position), 0.001);
	float reach = max(1.0 - pow(gap / lamp_range, 4.0), 0.0);
	return lamp * wrapped(normal, (lamp_position - place) / gap) * reach * reach / gap;
}

void vertex() {
	vec3 paint = to_linear(textureLod(palette, UV, 0.0).rgb);
	vec3 normal = normalize(MODEL_NORMAL_MATRIX * NORMAL);
	vec3 place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	// The renderer adds a shadowed sun after it has turned the other light into sRGB.
	colour = to_srgb(paint * (ambient + lamplight(place, normal)));
	colour += to_srgb(paint * sun * wrapped(normal, towards_sun));
}

void fragment() {
	ALBEDO = mix(colour, fog_colour, fog_at(VERTEX));
}
