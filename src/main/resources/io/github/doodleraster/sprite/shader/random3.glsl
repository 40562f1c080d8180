// Nikita Miropolskiy's hash (MIT): https://www.shadertoy.com/view/XsX3zB
vec3 random3(vec3 c) {
    float s = sin(dot(c, vec3(17.0, 59.4, 15.0)));
    return fract(s * vec3(262144.0, 32768.0, 2097152.0)) - 0.5;
}

// A snap of 0 means no snapping.
vec3 atPose(vec3 p) {
    float x = noiseSnap > 0.0 ? p.x + noiseSnap * roundEven(time / noiseSnap) : p.x + time;
    return vec3(x, p.yz);
}

vec2 offsetAt(vec3 p) {
    return random3(atPose(p)).xy;
}
