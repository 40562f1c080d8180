// doodle-raster's probe-png.vert and probe-png.frag, for LÖVE.
varying vec4 argument, sine;
varying float column;

#ifdef VERTEX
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

vec4 position(mat4 transform_projection, vec4 p) {
    argument = bytesOf(VertexTexCoord.y);
    sine = bytesOf(sin(VertexTexCoord.y));
    column = VertexTexCoord.x;
    return transform_projection * p;
}
#else
float bitOf(vec4 bytes) {
    float value = column < 8.0 ? bytes.x : column < 16.0 ? bytes.y : column < 24.0 ? bytes.z : bytes.w;
    return step(0.5, fract((value + 0.5) * exp2(mod(floor(column), 8.0) - 8.0)));
}

vec4 effect(vec4 color, Image image, vec2 uv, vec2 pixel) {
    return vec4(bitOf(argument), bitOf(sine), 1.0, 1.0);
}
#endif
