#version 330 core
uniform sampler2D sprite; uniform float time;
in vec2 uv; out vec4 result;
void main() {
  vec4 c = texture(sprite, vec2(sin(uv.y * 25.0 + time) * 0.02 + uv.x, uv.y));
  result = vec4(c.rgb * c.a, c.a);
}
