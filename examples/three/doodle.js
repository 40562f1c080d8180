// Makes one of three.js's own materials wobble. Each uniform is a {value}.
export function addDoodle(material, {time, noiseScale, noiseSnap}) {
  material.onBeforeCompile = shader => {
    Object.assign(shader.uniforms, {time, noiseScale, noiseSnap});
    shader.vertexShader = `
      uniform float time, noiseScale, noiseSnap;

      // Nikita Miropolskiy's hash (MIT): https://www.shadertoy.com/view/XsX3zB
      vec2 random3(vec3 c) {
        return fract(sin(dot(c, vec3(17.0, 59.4, 15.0))) * vec2(262144.0, 32768.0)) - 0.5;
      }
      ` + shader.vertexShader.replace('#include <begin_vertex>', `
      #include <begin_vertex>
      float snapped = noiseSnap * roundEven(time / noiseSnap);
      transformed.xy += random3(position + vec3(snapped, 0.0, 0.0)) * noiseScale;`);
  };
}
