shader_type canvas_item;

uniform float time; // not TIME, which a test cannot set
uniform float noise_scale;
uniform float noise_snap;

// Nikita Miropolskiy's hash (MIT): https://www.shadertoy.com/view/XsX3zB
vec2 random3(vec3 c) {
	return fract(sin(dot(c, vec3(17.0, 59.4, 15.0))) * vec2(262144.0, 32768.0)) - 0.5;
}

void vertex() {
	float snapped = noise_snap * round(time / noise_snap);
	VERTEX += random3(vec3(VERTEX.x + snapped, VERTEX.y, 0.0)) * noise_scale;
}
