// The one-line hash after W. J. J. Rey.
float rand(vec2 c) {
    return fract(sin(dot(c, vec2(12.9898, 78.233))) * 43758.5453);
}

// A snap of 0 means no snapping.
vec3 atPose(vec3 p) {
    float x = noiseSnap > 0.0 ? p.x + noiseSnap * roundEven(time / noiseSnap) : p.x + time;
    return vec3(x, p.yz);
}

vec2 offsetAt(vec3 p) {
    return vec2(rand(atPose(p).xy) - 0.5);
}
