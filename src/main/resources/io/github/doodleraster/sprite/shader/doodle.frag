// Sprite shading for doodle.vert. From doodle-raster; MIT licence.
// Blend with (ONE, ONE_MINUS_SRC_ALPHA). Options, to define after the #version line:
//   STRAIGHT_ALPHA         No premultiplying, for a blend whose source factor is SRC_ALPHA.
//   PREMULTIPLIED_TEXTURE  The texels have been multiplied by their alpha already.
//   SRGB_OUTPUT            Encodes the colour as sRGB, for an sRGB texture on a plain target.
uniform sampler2D sprite;
uniform vec3 light; // the sum of the light; (1, 1, 1) for none
in vec2 uv;
in vec4 color;
out vec4 result;

#ifdef SRGB_OUTPUT
vec3 toSrgb(vec3 linear) {
    vec3 curve = pow(linear, vec3(0.41666)) * 1.055 - 0.055;
    return mix(curve, linear * 12.92, lessThanEqual(linear, vec3(0.0031308)));
}
#endif

void main() {
    vec4 c = texture(sprite, uv) * color;
#if defined(SRGB_OUTPUT)
    result = vec4(toSrgb(c.rgb * light), c.a);
#if defined(PREMULTIPLIED_TEXTURE)
    result.rgb *= color.a;
#elif !defined(STRAIGHT_ALPHA)
    result.rgb *= c.a;
#endif
#elif defined(PREMULTIPLIED_TEXTURE)
    result = vec4(c.rgb * color.a * light, c.a);
#elif defined(STRAIGHT_ALPHA)
    result = vec4(c.rgb * light, c.a);
#else
    result = vec4(c.rgb * c.a * light, c.a);
#endif
}
