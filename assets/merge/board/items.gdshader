// Cel-shaded items whose vertices are looked up in vertex_sheet.py's pictures, so that unlike ones share a draw call.
shader_type spatial;
render_mode unshaded;

#include "res://assets/materials/cel.gdshaderinc"

uniform sampler2D palette : source_color, filter_linear, repeat_disable;
/** What an item fades towards under thin dust, and how far. */
uniform vec3 dust : source_color = vec3(0.88, 0.84, 0.8);
uniform float fading : hint_range(0.0, 1.0) = 0.18;

group_uniforms set_while_playing;
uniform highp sampler2D points : filter_nearest;
uniform highp sampler2D normals : filter_nearest;

varying float exposure;
varying vec4 wash;

void vertex() {
	ivec2 address = ivec2(VERTEX.xy + vec2(0.5, INSTANCE_CUSTOM.x + 0.5));
	vec4 point = texelFetch(points, address, 0);
	vec4 normal = texelFetch(normals, address, 0);
	VERTEX = point.xyz;
	UV = vec2(point.w, normal.w);
	exposure = exposure_of(normal.xyz);
	wash = INSTANCE_CUSTOM.y > 0.0 ? vec4(dust, fading * INSTANCE_CUSTOM.y) : vec4(vec3(1.0), INSTANCE_CUSTOM.z);
}

void fragment() {
	ALBEDO = mix(banded(texture(palette, UV).rgb, exposure), wash.rgb, wash.a);
}
