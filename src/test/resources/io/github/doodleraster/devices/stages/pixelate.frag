#version 330 core
uniform sampler2D sprite;
in vec2 uv; out vec4 result;
void main() {
  vec4 c = texture(sprite, (floor(uv * 16.0) + 0.5) / 16.0);
  result = vec4(c.rgb * c.a, c.a);
}
