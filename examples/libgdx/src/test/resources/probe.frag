// doodle-raster's probe-png.frag, in the GLSL that libGDX starts with.
#ifdef GL_ES
precision highp float;
#endif
varying vec4 argument, sine;
varying float column;

float bitOf(vec4 bytes) {
    float value = column < 8.0 ? bytes.x : column < 16.0 ? bytes.y : column < 24.0 ? bytes.z : bytes.w;
    return step(0.5, fract((value + 0.5) * exp2(mod(floor(column), 8.0) - 8.0)));
}

void main() {
    gl_FragColor = vec4(bitOf(argument), bitOf(sine), 1.0, 1.0);
}
