// Shows the doodle. With ?save in the address, it sends one frame to the server.
import * as THREE from 'three';
import {addDoodle} from './doodle.js';
import {exportFrame} from './export.js';
import {drawProbe} from './probe.js';

const renderer = new THREE.WebGLRenderer();
renderer.setSize(320, 240);
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(50, 320 / 240);
camera.position.z = 2.7;

const map = await new THREE.TextureLoader().loadAsync('sprite.png');
map.colorSpace = THREE.SRGBColorSpace;
const {width, height} = map.image;
const unit = Math.max(width, height) / 2;
const mesh = new THREE.Mesh(
    new THREE.PlaneGeometry(width / unit, height / unit, 8, 8),
    new THREE.MeshBasicMaterial({map, transparent: true}));
mesh.rotation.set(0, 0.3, 0.1);
const uniforms = {time: {value: 1.33}, noiseScale: {value: 0.06}, noiseSnap: {value: 0.2}};
addDoodle(mesh.material, uniforms);

const scene = new THREE.Scene().add(mesh);
scene.background = new THREE.Color(0x6699cc);

if (location.search === '?save') {
  const probe = await fetch('out/arguments.f32');
  if (probe.ok) await fetch('out/sines.png', {method: 'PUT', body: await drawProbe(await probe.arrayBuffer())});
  for (const [name, body] of await exportFrame(renderer, scene, camera, [mesh], uniforms)) {
    await fetch(`out/${name}`, {method: 'PUT', body});
  }
} else {
  renderer.setAnimationLoop(milliseconds => {
    uniforms.time.value = milliseconds / 1000;
    renderer.render(scene, camera);
  });
}
