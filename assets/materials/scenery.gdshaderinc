// What the two materials of merged scenery share. scenery_light.py fills in the uniforms.

uniform sampler2D palette : source_color, filter_linear, repeat_disable;
uniform vec3 fog_colour : source_color;
uniform float fog_density = 0.0;
uniform float fog_begin = 0.0;
uniform float fog_end = 1.0;

float fog_at(vec3 from_camera) {
	return fog_density * smoothstep(fog_begin, fog_end, length(from_camera));
}
