// The palette, cel-shaded.
shader_type spatial;
render_mode unshaded;

#include "res://assets/materials/cel.gdshaderinc"

uniform sampler2D palette : source_color, filter_linear, repeat_disable;

varying float exposure;

void vertex() {
	exposure = exposure_of(MODEL_NORMAL_MATRIX * NORMAL);
}

void fragment() {
	ALBEDO = banded(texture(palette, UV).rgb, exposure);
}
