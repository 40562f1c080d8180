// Turns a frame into frame.png and scene.json, for `doodle-raster compare`. MIT licence.

// Call it straight after drawing into `target`, an opaque rgba8unorm or bgra8unorm texture with
// COPY_SRC. Each sprite has its image as the Blob `png`, the descriptor of its `sampler`, its `mesh`
// and its uniforms. Returns a Map from file names to Blobs.
export async function exportFrame(device, target, time, clear, sprites) {
  const frame = await readBack(device, target);
  const files = new Map(sprites.map((sprite, i) => [`texture-${i}.png`, sprite.png]));
  const description = {
    version: 2, width: target.width, height: target.height, time: Math.fround(time), rawClear: clear,
    sprites: sprites.map((sprite, i) => describe(sprite, `texture-${i}.png`)),
  };
  return files.set('scene.json', new Blob([JSON.stringify(description)])).set('frame.png', frame);
}

function describe({sampler, mesh, mvp, noiseScale, noiseSnap}, texture) {
  const filter = value => value === 'linear' ? 'bilinear' : 'nearest';
  return {
    texture, uvOrigin: 'topLeft',
    minFilter: filter(sampler.minFilter), magFilter: filter(sampler.magFilter),
    // A scene's clip space is OpenGL's, where z runs from -w to w and not from 0.
    mvp: floats(mvp.map((value, i) => i % 4 === 2 ? 2 * value - mvp[i + 1] : value)),
    noiseScale: Math.fround(noiseScale), noiseSnap: Math.fround(noiseSnap),
    mesh: {positions: floats(mesh.positions), uvs: floats(mesh.uvs), indices: Array.from(mesh.indices)},
  };
}

// The texture as a PNG.
export async function readBack(device, texture) {
  const {width, height} = texture;
  const bytesPerRow = 256 * Math.ceil(width / 64);
  const buffer = device.createBuffer({
    size: bytesPerRow * height, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
  });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({texture}, {buffer, bytesPerRow}, [width, height]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const bytes = new Uint8ClampedArray(buffer.getMappedRange().slice(0));
  buffer.destroy();
  if (texture.format === 'bgra8unorm') {
    for (let i = 0; i < bytes.length; i += 4) [bytes[i], bytes[i + 2]] = [bytes[i + 2], bytes[i]];
  }
  // A 2D canvas keeps the bytes of opaque pixels only. It also cuts off the padding of the rows.
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(bytes, bytesPerRow / 4), 0, 0);
  return canvas.convertToBlob();
}

// The numbers as the GPU gets them.
const floats = values => Array.from(values, Math.fround);
