// A bright line round a portrait's shape, and a warm haze beyond it.
shader_type spatial;
render_mode unshaded;

const int TAPS = 10;

uniform vec3 line : source_color = vec3(1.0, 1.0, 1.0);
uniform vec3 haze : source_color = vec3(1.0, 0.4, 0.08);
/** As shares of the item's size. */
uniform float line_width : hint_range(0.0, 0.1) = 0.05;
uniform float haze_width : hint_range(0.0, 0.2) = 0.12;

group_uniforms set_while_playing;
uniform sampler2D portraits : filter_linear_mipmap, repeat_disable;

// The portrait's column and row, the sheet's columns, and the strength.
varying flat vec4 seat;

void vertex() {
	UV = vec2(0.5 + VERTEX.x, 0.5 - VERTEX.y);
	seat = INSTANCE_CUSTOM;
}

float cover(vec2 at, vec4 place, float blur) {
	// Beyond its own square lie other portraits.
	vec2 inside = step(abs(at - 0.5), vec2(0.485));
	return inside.x * inside.y * textureLod(portraits, (place.xy + at) / max(place.z, 1.0), blur).a;
}

void fragment() {
	float near = 0.0;
	float far = 0.0;
	for (int tap = 0; tap < TAPS; tap++) {
		float angle = TAU * float(tap) / float(TAPS);
		vec2 way = vec2(cos(angle), sin(angle));
		near += cover(UV + way * line_width, seat, 1.0);
		far += cover(UV + way * haze_width, seat, 2.0);
	}
	near = smoothstep(0.2, 0.8, near);
	ALBEDO = mix(haze, line, near);
	ALPHA = max(near, smoothstep(0.0, 2.2, far)) * seat.w;
}
