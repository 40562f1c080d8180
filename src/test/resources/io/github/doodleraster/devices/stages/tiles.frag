#version 330 core
uniform sampler2D sprite; // repeating, with mipmaps
in vec2 uv; out vec4 result;
void main() { vec4 c = texture(sprite, uv * 3.0); result = vec4(c.rgb * c.a, c.a); }
