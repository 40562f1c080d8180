// Draws one bit a pixel for probe-png.vert: the argument's in red and the sine's in green.
// Each channel is off or full, so blending, sRGB and dithering change nothing.
in vec4 argument, sine;
in float column;
out vec4 result;

float bitOf(vec4 bytes) {
    float value = column < 8.0 ? bytes.x : column < 16.0 ? bytes.y : column < 24.0 ? bytes.z : bytes.w;
    // Adding 0.5 leaves room for the error of interpolation.
    return step(0.5, fract((value + 0.5) * exp2(mod(floor(column), 8.0) - 8.0)));
}

void main() {
    result = vec4(bitOf(argument), bitOf(sine), 1.0, 1.0);
}
