// doodle-raster's probe-png.vert, in the GLSL that libGDX starts with.
attribute vec4 a_position;
attribute vec2 a_texCoord0;
uniform mat4 u_projTrans;
varying vec4 argument, sine;
varying float column;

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
    argument = bytesOf(a_texCoord0.y);
    sine = bytesOf(sin(a_texCoord0.y));
    column = a_texCoord0.x;
    gl_Position = u_projTrans * a_position;
}
