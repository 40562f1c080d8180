// The portable hash: no float operation here rounds, so every device gives the same offsets.
uniform int seed;
uniform int loopPoses; // 0 for no loop

uint milliseconds(float seconds) {
    float size = min(abs(seconds), 1073741824.0);
    uint whole = uint(size);
    uint fraction = uint((size - float(whole)) * 1048576.0);
    return whole * 1000u + ((fraction * 1000u + 524288u) >> 20);
}

uint poseAt(float seconds, float snap, uint poses) {
    uint hold = max(milliseconds(snap), 1u);
    uint pose = (milliseconds(seconds) + (hold >> 1)) / hold;
    return poses == 0u ? pose : pose % max(poses, 1u);
}

// The shifts and factors are those of Chris Wellons's lowbias32.
uint mixBits(uint h) {
    h = (h ^ (h >> 16)) * 0x7feb352du;
    h = (h ^ (h >> 15)) * 0x846ca68bu;
    return h ^ (h >> 16);
}

// -0 and denormals count as 0.
uint bitsOf(float coordinate) {
    uint bits = floatBitsToUint(coordinate);
    return (bits & 0x7f800000u) == 0u ? 0u : bits;
}

vec3 portableOffset(vec3 p, uint salt, uint pose) {
    uint h = mixBits(mixBits(salt + 0x9e3779b9u) + pose);
    h = mixBits(mixBits(mixBits(h + bitsOf(p.x)) + bitsOf(p.y)) + bitsOf(p.z));
    // Each half of h becomes the mantissa of a number from 1 to 2.
    return vec3(uintBitsToFloat((uvec2(h >> 16, h & 0xffffu) << 7) | 0x3f800000u) - 1.5, p.z);
}
