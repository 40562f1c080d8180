// Takes the place of the three.js example's main.js in ExamplesTest: one frame for each setting.
import * as THREE from 'three';
import {exportFrame} from './export.js';

// PNGs of 2 x 2 texels. Each low byte of the first is 255, so cutting and rounding differ.
const RGB_16 = 'iVBORw0KGgoAAAANSUhEUgAAAAIAAAACEAIAAACtREYwAAAAIklEQVR4nGNQ/R/zv/S/zH+T/8r/GYKBTN//Af/T/7v8BwDBdQ9u+aLufQAAAABJRU5ErkJggg==';
const GREY = 'iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAAAAABX3VL4AAAADklEQVR4nGPINmD4yQcABN0Bo5EYg6oAAAAASUVORK5CYII=';

const load = address => new THREE.TextureLoader().loadAsync(address);
const withPng = bytes => async ({material}) => material.map = await load(`data:image/png;base64,${bytes}`);
const withMap = settings => ({material}) => Object.assign(material.map, settings);
const withMaterial = settings => ({material}) => Object.assign(material, settings);

const SETTINGS = {
  // These match.
  rgb16: withPng(RGB_16),
  grey: withPng(GREY),
  srgb: withMap({colorSpace: THREE.SRGBColorSpace}),
  unflipped: withMap({flipY: false}),
  premultipliedTexels: withMap({premultiplyAlpha: true}),
  nearest: withMap({minFilter: THREE.NearestFilter, magFilter: THREE.NearestFilter}),
  oneLevel: withMap({minFilter: THREE.NearestMipmapLinearFilter, generateMipmaps: false}),
  tiled: withMap({
    wrapS: THREE.RepeatWrapping, wrapT: THREE.MirroredRepeatWrapping, repeat: new THREE.Vector2(2, 2),
  }),
  opaque: withMaterial({transparent: false}),
  unblended: withMaterial({blending: THREE.NoBlending}),
  additive: withMaterial({blending: THREE.AdditiveBlending, opacity: 0.7}),
  multiply: withMaterial({blending: THREE.MultiplyBlending, premultipliedAlpha: true}),
  subtractive: withMaterial({blending: THREE.SubtractiveBlending, premultipliedAlpha: true}),
  mirrored: mesh => mesh.scale.x = -1,
  fromBehind: mesh => {
    mesh.material.side = THREE.DoubleSide;
    mesh.rotation.y = 3;
  },
  sorted: mesh => mesh.parent.add(mesh.clone().translateX(0.4).translateZ(-0.5)),
  transparentCanvas: mesh => mesh.parent.background = null,
  linearOutput: () => renderer.outputColorSpace = THREE.LinearSRGBColorSpace,

  // These are refused.
  LINEAR_MIPMAP_NEAREST: withMap({minFilter: THREE.LinearMipmapNearestFilter}),
  NEAREST_MIPMAP_LINEAR: withMap({minFilter: THREE.NearestMipmapLinearFilter}),
  NEAREST_MIPMAP_NEAREST: withMap({minFilter: THREE.NearestMipmapNearestFilter}),
  anisotropy: withMap({anisotropy: 4}),
  alphaTest: withMaterial({alphaTest: 0.5}),
  FUNC_SUBTRACT: withMaterial({blending: THREE.CustomBlending, blendEquation: THREE.SubtractEquation}),
  CONSTANT_COLOR: withMaterial({blending: THREE.CustomBlending, blendSrc: THREE.ConstantColorFactor}),
  MeshLambertMaterial: mesh => mesh.material = new THREE.MeshLambertMaterial(),
  depthTest: mesh => mesh.parent.add(mesh.clone().rotateY(0.5)),
  fog: mesh => mesh.parent.fog = new THREE.Fog(0),
};

const renderer = new THREE.WebGLRenderer({alpha: true});
renderer.setSize(96, 72);
const camera = new THREE.PerspectiveCamera(50, 96 / 72);
camera.position.z = 2.7;
const uniforms = {time: {value: 0}, noiseSnap: {value: 0.2}};
const put = (name, body) => fetch(`out/${name}`, {method: 'PUT', body});

for (const [name, apply] of Object.entries(SETTINGS)) {
  const material = new THREE.MeshBasicMaterial({map: await load('sprite.png'), transparent: true});
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material).rotateZ(0.1);
  const scene = new THREE.Scene().add(mesh);
  scene.background = new THREE.Color(0x6699cc);
  renderer.outputColorSpace = THREE.SRGBColorSpace;
  await apply(mesh);
  try {
    for (const [file, blob] of await exportFrame(renderer, scene, camera, [], uniforms)) {
      const isScene = file === 'scene.json';
      await put(`${name}.${file}`, isScene ? (await blob.text()).replaceAll('texture-', `${name}.$&`) : blob);
    }
  } catch (error) {
    await put(`${name}.refused`, error.message);
  }
}
await put('frame.png', ''); // which ends the run
