// Turns a frame into frame.png and scene.json, for `doodle-raster compare`. MIT licence.
import * as THREE from 'three';

// Draws the scene, whose background is a colour, and returns a Map from file names to Blobs.
// The meshes are indexed, have a MeshBasicMaterial with a map, and come in the order of drawing.
export async function exportFrame(renderer, scene, camera, meshes, uniforms) {
  renderer.render(scene, camera);
  // At once: the canvas is blank as soon as the browser has shown it.
  const frame = new Promise(resolve => renderer.domElement.toBlob(resolve));

  const files = new Map();
  const sprites = [];
  for (const mesh of meshes) {
    const texture = `texture-${sprites.length}.png`;
    sprites.push(describe(mesh, uniforms, texture));
    files.set(texture, await (await fetch(mesh.material.map.image.src)).blob());
  }
  const gl = renderer.getContext();
  const description = {
    version: 2, width: gl.drawingBufferWidth, height: gl.drawingBufferHeight,
    samples: gl.getParameter(gl.SAMPLES) || 1,
    time: Math.fround(uniforms.time.value),
    clear: '#' + scene.background.getHexString(),
    camera: {viewProjection: floats(camera.projectionMatrix.elements)},
    sprites,
  };
  return files.set('scene.json', new Blob([JSON.stringify(description)])).set('frame.png', await frame);
}

function describe({geometry, material, modelViewMatrix}, uniforms, texture) {
  const {minFilter, magFilter, colorSpace, flipY} = material.map;
  const filter = value => value === THREE.NearestFilter ? 'nearest' : 'bilinear';
  return {
    texture, uvOrigin: flipY ? 'bottomLeft' : 'topLeft',
    minFilter: filter(minFilter), magFilter: filter(magFilter),
    mipmaps: minFilter === THREE.LinearMipmapLinearFilter,
    srgbTexture: colorSpace === THREE.SRGBColorSpace, srgbOutput: true,
    blend: 'normal', tint: [...material.color.toArray(), material.opacity],
    material: 'default', model: floats(modelViewMatrix.elements), // two matrix products
    noiseScale: Math.fround(uniforms.noiseScale.value),
    noiseSnap: Math.fround(uniforms.noiseSnap.value),
    mesh: {
      positions: floats(geometry.attributes.position.array),
      uvs: floats(geometry.attributes.uv.array),
      indices: Array.from(geometry.index.array),
    },
  };
}

// The numbers as the GPU gets them.
const floats = values => Array.from(values, Math.fround);
