// Three hard bands of light from a fixed direction. No lamp is involved, so they cost almost nothing.

/** Where the light comes from, in the world. */
uniform vec3 towards_light = vec3(-0.45, 0.8, 0.4);
/** What multiplies a colour in the middle band, and in the darkest. */
uniform vec3 half_light : source_color = vec3(0.93, 0.87, 0.84);
uniform vec3 shade : source_color = vec3(0.8, 0.68, 0.68);

/** From 1 for a surface that faces the light to -1 for one that faces away. */
float exposure_of(vec3 world_normal) {
	return dot(normalize(world_normal), normalize(towards_light));
}

vec3 banded(vec3 colour, float exposure) {
	return colour * (exposure > 0.55 ? vec3(1.0) : (exposure > 0.05 ? half_light : shade));
}
