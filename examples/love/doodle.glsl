uniform float time, noiseScale, noiseSnap;

// Nikita Miropolskiy's hash (MIT): https://www.shadertoy.com/view/XsX3zB
vec2 random3(vec3 c) {
    return fract(sin(dot(c, vec3(17.0, 59.4, 15.0))) * vec2(262144.0, 32768.0)) - 0.5;
}

vec4 position(mat4 transform_projection, vec4 p) {
    float snapped = noiseSnap * floor(time / noiseSnap + 0.5);
    p.xy += random3(p.xyz + vec3(snapped, 0.0, 0.0)) * noiseScale;
    return transform_projection * p;
}
