// For SpriteBatch, in the GLSL that libGDX starts with.
attribute vec4 a_position;
attribute vec4 a_color;
attribute vec2 a_texCoord0;
uniform mat4 u_projTrans;
uniform float u_time, u_noiseScale, u_noiseSnap;
varying vec4 v_color;
varying vec2 v_texCoords;

// Nikita Miropolskiy's hash (MIT): https://www.shadertoy.com/view/XsX3zB
vec2 random3(vec3 c) {
    return fract(sin(dot(c, vec3(17.0, 59.4, 15.0))) * vec2(262144.0, 32768.0)) - 0.5;
}

void main() {
    float snapped = u_noiseSnap * floor(u_time / u_noiseSnap + 0.5); // this GLSL has no round
    vec4 p = a_position;
    p.xy += random3(p.xyz + vec3(snapped, 0.0, 0.0)) * u_noiseScale;
    gl_Position = u_projTrans * p;
    v_color = vec4(a_color.rgb, a_color.a * (255.0 / 254.0)); // a packed alpha stops at 254
    v_texCoords = a_texCoord0;
}
