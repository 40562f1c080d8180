#version 330 core
uniform sampler2D sprite;
in vec2 uv; out vec4 result;
void main() {
  vec4 c = texture(sprite, uv);
  float line = mod(floor(gl_FragCoord.y), 4.0) < 1.0 ? 0.6 : 1.0;
  result = vec4(pow(c.rgb + 0.01, vec3(0.8)) * line * c.a, c.a);
}
