// The sine probe for any engine. From doodle-raster; MIT licence.
// For each number that `probe` wrote, draw a rectangle 32 pixels wide and 1 high, at an x that is a
// multiple of 32. Its u runs from 0 at the left to 32 at the right, and its v is the number.
// Save the target as a PNG, for `compare --sines`. It uses no integer, so it ports to old GLSL too.
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texCoord;
uniform mat4 mvp;
out vec4 argument, sine;
out float column;

// The four bytes of a float, the highest first. No step rounds.
vec4 bytesOf(float x) {
    float m = abs(x);
    float e = 127.0;
    for (int i = 0; i < 127; i++) {
        if (m >= 1.0 && m < 2.0) break;
        e += m < 1.0 ? -1.0 : 1.0;
        m *= m < 1.0 ? 2.0 : 0.5;
    }
    float high = (x < 0.0 ? 256.0 : 0.0) + e;
    float low = (mod(e, 2.0) + fract(m)) * 8388608.0;
    return mod(floor(vec4(high / 2.0, low / 65536.0, low / 256.0, low)), 256.0);
}

void main() {
    argument = bytesOf(texCoord.y);
    sine = bytesOf(sin(texCoord.y)); // here, in the stage where the doodle takes it
    column = texCoord.x;
    gl_Position = mvp * vec4(position, 1.0);
}
