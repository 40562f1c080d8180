#version 330 core
uniform sampler2D sprite; uniform float time;
in vec2 uv; out vec4 result;
void main() {
  vec4 c = texture(sprite, uv);
  float n = fract(sin(dot(uv + time, vec2(12.9898, 78.233))) * 43758.5453);
  result = vec4((c.rgb + (n - 0.5) * 0.16) * c.a, c.a);
}
