// The boil: value noise moves the uv. From doodle-raster; MIT licence.
// Define BOIL_PORTABLE after the #version line for noise that is the same on every device.
uniform float time, boilHold;
uniform vec2 boilScale, boilCells;
uniform int boilSeed, boilLoop; // a loop of 0 is none

#ifdef BOIL_PORTABLE
// PORTABLE

vec2 randomAt(vec2 point) {
    uint pose = poseAt(time, boilHold, uint(boilLoop));
    // fract changes no value here, but keeps a compiler from moving the constant out of the blend.
    return fract(portableOffset(vec3(point, 0.0), uint(boilSeed), pose).xy + 0.5);
}
#else
// The one-line hash after W. J. J. Rey.
float rand(vec2 c) {
    return fract(sin(dot(c, vec2(12.9898, 78.233))) * 43758.5453);
}

// A shift that grew with the time would soon leave the sine no precision.
vec2 randomAt(vec2 point) {
    int pose = int(min(floor(abs(time) / boilHold), 1073741824.0));
    pose = boilLoop == 0 ? pose : pose % max(boilLoop, 1);
    vec2 c = point + vec2(ivec2(pose, boilSeed) & 1023) / 1024.0;
    return vec2(rand(c), rand(c + 0.5));
}
#endif

// Spelled out, since how a compiler rounds mix depends on the code around it.
vec2 blend(vec2 from, vec2 to, float position) {
    float f = fract(position);
    return (to - from) * (f * f * (3.0 - 2.0 * f)) + from;
}

vec2 boiled(vec2 at) {
    vec2 p = at * boilCells;
    vec2 cell = floor(p);
    vec2 low = blend(randomAt(cell), randomAt(cell + vec2(1.0, 0.0)), p.x);
    vec2 high = blend(randomAt(cell + vec2(0.0, 1.0)), randomAt(cell + 1.0), p.x);
    return (blend(low, high, p.y) - 0.5) * boilScale + at;
}

