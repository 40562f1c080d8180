// Shows the doodle. With ?save in the address, it sends one frame to the server.
import {exportFrame} from './export.js';
import {drawProbe} from './probe.js';

const adapter = await navigator.gpu?.requestAdapter();
if (!adapter) throw new Error('This browser has no WebGPU.');
const device = await adapter.requestDevice();
device.onuncapturederror = event => reportError(new Error(event.error.message));
const canvas = document.querySelector('canvas');
const context = canvas.getContext('webgpu');
const format = navigator.gpu.getPreferredCanvasFormat();
context.configure({device, format, usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC});

const png = await (await fetch('sprite.png')).blob();
const image = await createImageBitmap(png, {premultiplyAlpha: 'none', colorSpaceConversion: 'none'});
const size = [image.width, image.height];
const texture = device.createTexture({
  size, format: 'rgba8unorm',
  usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST | GPUTextureUsage.RENDER_ATTACHMENT,
});
device.queue.copyExternalImageToTexture({source: image}, {texture}, size);

const clear = [0.4, 0.6, 0.8, 1];
const sprite = {
  png,
  sampler: {minFilter: 'linear', magFilter: 'linear'},
  mesh: grid(8, ...size.map(side => 2 * side / Math.max(...size))),
  mvp: [0.6, 0, 0, 0, 0, 0.8, 0, 0, 0, 0, 1, 0, 0, 0, 0.5, 1],
  noiseScale: 0.06,
  noiseSnap: 0.2,
};

const module = device.createShaderModule({code: await (await fetch('doodle.wgsl')).text()});
const over = {srcFactor: 'one', dstFactor: 'one-minus-src-alpha'};
const pipeline = device.createRenderPipeline({
  layout: 'auto',
  vertex: {module, buffers: [
    {arrayStride: 12, attributes: [{shaderLocation: 0, offset: 0, format: 'float32x3'}]},
    {arrayStride: 8, attributes: [{shaderLocation: 1, offset: 0, format: 'float32x2'}]},
  ]},
  fragment: {module, targets: [{format, blend: {color: over, alpha: over}}]},
});
const positions = upload(new Float32Array(sprite.mesh.positions), GPUBufferUsage.VERTEX);
const uvs = upload(new Float32Array(sprite.mesh.uvs), GPUBufferUsage.VERTEX);
const indices = upload(new Uint32Array(sprite.mesh.indices), GPUBufferUsage.INDEX);
const uniforms = upload(new Float32Array(20), GPUBufferUsage.UNIFORM);
const bindings = device.createBindGroup({
  layout: pipeline.getBindGroupLayout(0),
  entries: [{buffer: uniforms}, texture.createView(), device.createSampler(sprite.sampler)]
      .map((resource, binding) => ({binding, resource})),
});

if (location.search === '?save') {
  const probe = await fetch('out/arguments.f32');
  if (probe.ok) await fetch('out/sines.png', {method: 'PUT', body: await drawProbe(device, await probe.arrayBuffer())});
  const time = 1.33;
  for (const [name, body] of await exportFrame(device, draw(time), time, clear, [sprite])) {
    await fetch(`out/${name}`, {method: 'PUT', body});
  }
} else {
  requestAnimationFrame(function loop(milliseconds) {
    draw(milliseconds / 1000);
    requestAnimationFrame(loop);
  });
}

// Returns the texture that it drew into.
function draw(time) {
  device.queue.writeBuffer(uniforms, 0, Float32Array.of(...sprite.mvp, time, sprite.noiseScale, sprite.noiseSnap));
  const target = context.getCurrentTexture();
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({
    colorAttachments: [{view: target.createView(), clearValue: clear, loadOp: 'clear', storeOp: 'store'}],
  });
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, bindings);
  pass.setVertexBuffer(0, positions);
  pass.setVertexBuffer(1, uvs);
  pass.setIndexBuffer(indices, 'uint32');
  pass.drawIndexed(sprite.mesh.indices.length);
  pass.end();
  device.queue.submit([encoder.finish()]);
  return target;
}

function upload(values, usage) {
  const buffer = device.createBuffer({size: values.byteLength, usage: usage | GPUBufferUsage.COPY_DST});
  device.queue.writeBuffer(buffer, 0, values);
  return buffer;
}

// A rectangle about the origin, in cells x cells quads.
function grid(cells, width, height) {
  const mesh = {positions: [], uvs: [], indices: []};
  for (let row = 0, i = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++, i++) {
      const u = column / cells, v = row / cells, below = i + cells + 1;
      mesh.positions.push((u - 0.5) * width, (0.5 - v) * height, 0);
      mesh.uvs.push(u, v);
      if (row < cells && column < cells) mesh.indices.push(i, below, i + 1, i + 1, below, below + 1);
    }
  }
  return mesh;
}
