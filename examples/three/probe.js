// Draws this GPU's sines, for `doodle-raster compare --sines`. MIT licence.
import * as THREE from 'three';

// doodle-raster's probe-png.vert and probe-png.frag.
const vertexShader = `
  varying vec4 argument, sine;
  varying float column;

  vec4 bytesOf(float x) {
    return vec4(uvec4(floatBitsToUint(x)) >> uvec4(24, 16, 8, 0) & 255u);
  }

  void main() {
    argument = bytesOf(uv.y);
    sine = bytesOf(sin(uv.y));
    column = uv.x;
    gl_Position = projectionMatrix * vec4(position, 1.0);
  }`;
const fragmentShader = `
  varying vec4 argument, sine;
  varying float column;

  float bitOf(vec4 bytes) {
    return float(int(bytes[int(column) / 8] + 0.5) >> 7 - int(column) % 8 & 1);
  }

  void main() {
    gl_FragColor = vec4(bitOf(argument), bitOf(sine), 1.0, 1.0);
  }`;

// Takes the arguments.f32 of `doodle-raster probe` as an ArrayBuffer, and returns sines.png as a Blob.
export async function drawProbe(buffer) {
  const positions = [], uvs = [], values = new Float32Array(buffer);
  values.forEach((argument, i) => {
    for (const [u, up] of [[0, 0], [32, 0], [0, 1], [0, 1], [32, 0], [32, 1]]) {
      positions.push(32 * (i % 64) + u, Math.floor(i / 64) + up, 0);
      uvs.push(u, argument);
    }
  });
  const geometry = new THREE.BufferGeometry()
      .setAttribute('position', new THREE.Float32BufferAttribute(positions, 3))
      .setAttribute('uv', new THREE.Float32BufferAttribute(uvs, 2));
  const rows = Math.ceil(values.length / 64);
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(2048, rows);
  renderer.render(
      new THREE.Mesh(geometry, new THREE.ShaderMaterial({vertexShader, fragmentShader})),
      new THREE.OrthographicCamera(0, 2048, rows, 0, -1, 1));
  const png = await new Promise(resolve => renderer.domElement.toBlob(resolve));
  renderer.dispose();
  return png;
}
