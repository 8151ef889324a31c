// One picture from a sheet of four columns and five rows.
shader_type spatial;
render_mode unshaded, cull_disabled;

uniform sampler2D sheet : source_color, filter_linear_mipmap, repeat_disable;

varying float opacity;

void vertex() {
	UV = (UV + INSTANCE_CUSTOM.xy) / vec2(4.0, 5.0);
	opacity = INSTANCE_CUSTOM.w;
}

void fragment() {
	vec4 colour = texture(sheet, UV, -0.5);
	ALBEDO = colour.rgb;
	ALPHA = colour.a * opacity;
}
