#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texCoord;
uniform mat4 mvp;
uniform float time, noiseScale, noiseSnap;
out vec2 uv;

// Nikita Miropolskiy's hash (MIT): https://www.shadertoy.com/view/XsX3zB
vec2 random3(vec3 c) {
    return fract(sin(dot(c, vec3(17.0, 59.4, 15.0))) * vec2(262144.0, 32768.0)) - 0.5;
}

void main() {
    float snapped = noiseSnap * roundEven(time / noiseSnap);
    vec3 p = position;
    p.xy += random3(p + vec3(snapped, 0.0, 0.0)) * noiseScale;
    gl_Position = mvp * vec4(p, 1.0);
    uv = texCoord;
}
