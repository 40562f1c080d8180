#version 330 core
uniform sampler2D sprite;
in vec2 uv;
out vec4 result;

void main() {
    float k = sin(uv.y * 60.0) * 0.25 + 0.75;
    vec4 c = texture(sprite, uv) * vec4(k, k, k, 1.0);
    result = vec4(c.rgb * c.a, c.a);
}
