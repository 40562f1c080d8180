#version 330 core
uniform sampler2D sprite, noise; // indices in red, and a palette in each row
in vec2 uv; out vec4 result;
void main() {
  vec4 c = texture(sprite, uv);
  result = vec4(texture(noise, vec2(c.r, 0.75)).rgb * c.a, c.a);
}
