struct Uniforms {
  mvp: mat4x4f,
  time: f32,
  noiseScale: f32,
  noiseSnap: f32,
}

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

@group(0) @binding(0) var<uniform> u: Uniforms;
@group(0) @binding(1) var sprite: texture_2d<f32>;
@group(0) @binding(2) var spriteSampler: sampler;

// Nikita Miropolskiy's hash (MIT): https://www.shadertoy.com/view/XsX3zB
fn random3(c: vec3f) -> vec2f {
  return fract(sin(dot(c, vec3f(17.0, 59.4, 15.0))) * vec2f(262144.0, 32768.0)) - 0.5;
}

@vertex
fn wobble(@location(0) p: vec3f, @location(1) uv: vec2f) -> Varyings {
  let snapped = u.noiseSnap * round(u.time / u.noiseSnap);
  let moved = p.xy + random3(p + vec3f(snapped, 0.0, 0.0)) * u.noiseScale;
  return Varyings(u.mvp * vec4f(moved, p.z, 1.0), uv);
}

@fragment
fn shade(in: Varyings) -> @location(0) vec4f {
  let c = textureSample(sprite, spriteSampler, in.uv);
  return vec4f(c.rgb * c.a, c.a);
}
