// Cel-shaded food that browns, melts and is sliced. A whole sandwich is one mesh, and so one draw call.
shader_type spatial;
render_mode unshaded;

#include "res://assets/materials/cel.gdshaderinc"

// What a vertex is part of. Its alpha counts these in quarters, as Larder's Kind does.
const int BREAD = 1;
const int CHEESE = 2;
const int FRIES = 3;

uniform sampler2D picture : source_color, hint_default_white, filter_linear, repeat_disable;

group_uniforms browning;
/** What multiplies the food's colour as the green zone begins, as it ends, and when it is burnt. */
uniform vec3 golden : source_color = vec3(1.0, 0.8, 0.44);
uniform vec3 brown : source_color = vec3(0.9, 0.62, 0.3);
uniform vec3 burnt : source_color = vec3(0.23, 0.19, 0.2);
uniform vec3 sear : source_color = vec3(0.7, 0.5, 0.42);
uniform vec3 raw_potato : source_color = vec3(1.0, 0.95, 0.72);
uniform vec3 crumb : source_color = vec3(1.0, 0.93, 0.74);

group_uniforms set_while_playing;
/** Of the bottom slice and of the top one. Fries use the first. */
uniform vec2 doneness = vec2(0.0);
uniform float height = 1.0;
/** How far from the middle cheese begins to hang. */
uniform float support = 0.66;
/** 1 when the bottom slice is down, and -1 when it is up. */
uniform float upright = 1.0;
/** Across the floor, towards the half that the knife has taken away. Zero for a whole thing. */
uniform vec2 cut_away = vec2(0.0);
/** The specks on fries, which have none while its alpha is 0. */
uniform vec4 seasoning : source_color = vec4(0.0);

varying float exposure;
varying vec3 place;
varying flat int kind;
varying float cut_face;
varying float flatness;

void vertex() {
	kind = int(COLOR.a * 4.0 + 0.5);
	if (kind == CHEESE) {
		float melt = smoothstep(0.05, 0.8, doneness.x + doneness.y);
		VERTEX.xz *= 1.0 + 0.1 * melt;
		float overhang = max(max(abs(VERTEX.x), abs(VERTEX.z)) - support, 0.0);
		float sag = overhang * mix(0.45, 1.25 + 0.3 * sin(VERTEX.x * 9.0 + VERTEX.z * 7.0), melt);
		float room = upright > 0.0 ? VERTEX.y : height - VERTEX.y;
		// Easing towards the floor, so that the slice keeps a thickness for its outline.
		VERTEX.y -= upright * (support < 0.5 ? sag : room * (1.0 - exp(-sag / max(room, 0.01))));
		VERTEX.xz *= 1.0 - 0.4 * melt * overhang;
	}
	place = VERTEX;
	flatness = abs(NORMAL.y);
	// The other half is pressed flat, which closes the cut with every layer in its own colour.
	float beyond = max(dot(VERTEX.xz, cut_away), 0.0);
	VERTEX.xz -= cut_away * beyond * 0.94;
	cut_face = float(beyond > 0.0 && flatness < 0.7);
	exposure = exposure_of(MODEL_NORMAL_MATRIX * NORMAL);
}

vec3 toasted(vec3 colour) {
	float done = place.y < height * 0.5 ? doneness.x : doneness.y;
	vec3 tint = mix(vec3(1.0), golden, smoothstep(0.12, 0.56, done));
	tint = mix(tint, brown, smoothstep(0.56, 0.8, done));
	tint = mix(tint, burnt, smoothstep(0.76, 0.95, done));
	float bar = step(fract((place.x + place.z) * 2.6 + 0.14), 0.28) * step(0.98, flatness);
	vec3 outside = colour * tint * mix(vec3(1.0), sear, bar * smoothstep(0.25, 0.55, done));
	return cut_face > 0.8 ? mix(colour, crumb, 0.75) : outside;
}

vec3 fried(vec3 colour) {
	// The ink is dark, and must stay so.
	float is_potato = step(0.35, colour.g);
	colour = mix(colour, raw_potato, is_potato * (1.0 - smoothstep(0.1, 0.56, doneness.x)));
	colour *= mix(vec3(1.0), brown, smoothstep(0.66, 0.86, doneness.x));
	colour *= mix(vec3(1.0), burnt * 1.3, smoothstep(0.8, 0.97, doneness.x));
	vec2 cell = vec2(place.x, place.y - place.z) * 8.0;
	cell.x += floor(cell.y) * 0.37;
	float is_speck = step(length(fract(cell) - 0.5), 0.2);
	return mix(colour, seasoning.rgb, is_potato * is_speck * seasoning.a);
}

void fragment() {
	vec3 colour = texture(picture, UV).rgb * COLOR.rgb;
	if (kind == BREAD) {
		colour = toasted(colour);
	} else if (kind == FRIES) {
		colour = fried(colour);
	}
	ALBEDO = banded(colour, exposure);
}
