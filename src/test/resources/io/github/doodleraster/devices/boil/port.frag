// A port of the boil that shares no code with boil.frag, in the usual shape: one value noise for each axis.
uniform sampler2D sprite;
uniform vec3 light;
uniform float time, boilHold;
uniform vec2 boilScale, boilCells;
uniform int boilSeed, boilLoop;
in vec2 uv;
in vec4 color;
out vec4 result;

uint pose;

#ifdef BOIL_PORTABLE
uint scramble(uint h) {
    h ^= h >> 16;
    h *= 0x7feb352du;
    h ^= h >> 15;
    h *= 0x846ca68bu;
    return h ^ (h >> 16);
}

uint millis(float seconds) {
    return uint(seconds) * 1000u + ((uint(fract(seconds) * 1048576.0) * 1000u + 524288u) >> 20);
}

uint currentPose() {
    return (millis(abs(time)) + millis(boilHold) / 2u) / millis(boilHold);
}

float hash(vec2 corner, int axis) {
    uint h = scramble(scramble(uint(boilSeed) + 0x9e3779b9u) + pose);
    for (int i = 0; i < 2; i++) {
        h = scramble(h + (corner[i] == 0.0 ? 0u : floatBitsToUint(corner[i])));
    }
    h = scramble(h);
    return float(axis == 0 ? h >> 16 : h & 65535u) / 65536.0;
}
#else
uint currentPose() {
    return uint(floor(abs(time) / boilHold));
}

float hash(vec2 corner, int axis) {
    vec2 shift = vec2(float(pose % 1024u), float(uint(boilSeed) % 1024u)) / 1024.0 + 0.5 * float(axis);
    return fract(sin(dot(corner + shift, vec2(12.9898, 78.233))) * 43758.5453);
}
#endif

float lerp(float a, float b, float t) {
    return a + t * (b - a);
}

float valueNoise(vec2 p, int axis) {
    vec2 i = floor(p);
    vec2 f = fract(p);
    vec2 s = f * f * (3.0 - 2.0 * f);
    float bottom = lerp(hash(i, axis), hash(vec2(i.x + 1.0, i.y), axis), s.x);
    float top = lerp(hash(vec2(i.x, i.y + 1.0), axis), hash(i + vec2(1.0), axis), s.x);
    return lerp(bottom, top, s.y);
}

void main() {
    pose = currentPose();
    if (boilLoop > 0) {
        pose %= uint(boilLoop);
    }
    vec2 noise = vec2(valueNoise(uv * boilCells, 0), valueNoise(uv * boilCells, 1));
    vec4 c = texture(sprite, uv + boilScale * (noise - 0.5)) * color;
    result = vec4(c.rgb * c.a * light, c.a);
}
