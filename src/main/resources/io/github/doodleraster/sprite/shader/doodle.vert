// The sprite doodle effect, after Alan Zucconi. From doodle-raster; MIT licence.
// Options, to define after the #version line:
//   PIXEL_SNAP       Unity's pixel snap.
//   SPRITES_DEFAULT  As Unity's Sprites-Default: `model`, then `mvp`, then pixel snap.
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texCoord;
layout(location = 2) in vec4 vertexColor;
uniform mat4 mvp;
uniform vec2 flip; // 1 or -1 for each axis
uniform vec4 tint, rendererColor;
uniform float time, noiseScale, noiseSnap;
out vec2 uv;
out vec4 color;

// HASH

#if defined(SPRITES_DEFAULT) || defined(WORLD_SPACE)
uniform mat4 model;
#endif

#ifdef PIXEL_SNAP
uniform vec2 halfSize; // half the target's size, in pixels

vec4 snapToPixel(vec4 p) {
    return vec4(roundEven(p.xy / p.w * halfSize) / halfSize * p.w, p.zw);
}
#else
vec4 snapToPixel(vec4 p) {
    return p;
}
#endif

void main() {
    vec3 p = vec3(position.xy * flip, position.z);
#if defined(FLIP_AFTER_HASH)
    p.xy += offsetAt(position) * noiseScale;
#elif defined(FLIP_AFTER_OFFSET)
    p.xy += offsetAt(position) * flip * noiseScale;
#elif !defined(WORLD_SPACE) && !defined(CLIP_SPACE)
    p.xy += offsetAt(p) * noiseScale;
#endif
    vec4 q = vec4(p, 1.0);
#ifndef SPRITES_DEFAULT
    q = snapToPixel(q);
#endif
#if defined(SPRITES_DEFAULT) || defined(WORLD_SPACE)
    q = model * q;
#endif
#ifdef WORLD_SPACE
    q.xy += offsetAt(q.xyz) * noiseScale;
#endif
    q = mvp * q;
#ifdef CLIP_SPACE
    q.xy += offsetAt(q.xyz) * noiseScale;
#endif
#ifdef SPRITES_DEFAULT
    q = snapToPixel(q);
#endif
    gl_Position = q;
    uv = texCoord;
    color = vertexColor * tint * rendererColor;
}
