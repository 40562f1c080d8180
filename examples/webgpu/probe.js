// Draws this GPU's sines, for `doodle-raster compare --sines`. MIT licence.
import {readBack} from './export.js';

// doodle-raster's probe-png.vert and probe-png.frag. Each argument is an instance.
const code = `
  override rows: f32;

  struct Strip {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat) bits: vec2u,
  }

  @vertex
  fn place(@location(0) argument: f32, @builtin(instance_index) i: u32, @builtin(vertex_index) corner: u32) -> Strip {
    let at = vec2f(vec2u(i % 64 + corner % 2, i / 64 + corner / 2)) / vec2f(64, rows);
    return Strip(vec4f(2 * at - 1, 0, 1), bitcast<vec2u>(vec2f(argument, sin(argument))));
  }

  @fragment
  fn shade(strip: Strip) -> @location(0) vec4f {
    return vec4f(vec2f((strip.bits >> vec2u(31 - u32(strip.position.x) % 32)) & vec2u(1)), 1, 1);
  }`;

// Takes the arguments.f32 of `doodle-raster probe` as an ArrayBuffer, and returns sines.png as a Blob.
export function drawProbe(device, values) {
  const count = values.byteLength / 4, rows = Math.ceil(count / 64), format = 'rgba8unorm';
  const buffer = device.createBuffer({size: 4 * count, usage: GPUBufferUsage.VERTEX | GPUBufferUsage.COPY_DST});
  device.queue.writeBuffer(buffer, 0, values);
  const target = device.createTexture({
    size: [2048, rows], format, usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
  });
  const module = device.createShaderModule({code});
  const attributes = [{shaderLocation: 0, offset: 0, format: 'float32'}];
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({colorAttachments: [{view: target.createView(), loadOp: 'clear', storeOp: 'store'}]});
  pass.setPipeline(device.createRenderPipeline({
    layout: 'auto',
    vertex: {module, constants: {rows}, buffers: [{arrayStride: 4, stepMode: 'instance', attributes}]},
    primitive: {topology: 'triangle-strip'},
    fragment: {module, targets: [{format}]},
  }));
  pass.setVertexBuffer(0, buffer);
  pass.draw(4, count);
  pass.end();
  device.queue.submit([encoder.finish()]);
  return readBack(device, target);
}
