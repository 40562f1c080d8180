// doodle-raster's probe-png.vert and probe-png.frag, for Godot.
shader_type canvas_item;

varying vec4 argument;
varying vec4 sine;

vec4 bytes_of(float x) {
	float m = abs(x);
	float e = 127.0;
	for (int i = 0; i < 127; i++) {
		if (m >= 1.0 && m < 2.0) { break; }
		e += m < 1.0 ? -1.0 : 1.0;
		m *= m < 1.0 ? 2.0 : 0.5;
	}
	float high = (x < 0.0 ? 256.0 : 0.0) + e;
	float low = (mod(e, 2.0) + fract(m)) * 4096.0 * 2048.0; // Godot keeps 6 digits of a constant
	return mod(floor(vec4(high / 2.0, low / 65536.0, low / 256.0, low)), 256.0);
}

float bit_of(vec4 bytes, float column) {
	float value = column < 16.0 ? (column < 8.0 ? bytes.x : bytes.y) : (column < 24.0 ? bytes.z : bytes.w);
	return step(0.5, fract((value + 0.5) * exp2(mod(floor(column), 8.0) - 8.0)));
}

void vertex() {
	argument = bytes_of(UV.y);
	sine = bytes_of(sin(UV.y));
}

void fragment() {
	COLOR = vec4(bit_of(argument, UV.x), bit_of(sine, UV.x), 1.0, 1.0);
}
