// GlRenderer and GlDevice again, for WebGL 2. Each function returns a line of the page's result.
'use strict';
const gl = document.createElement('canvas').getContext('webgl2');
const programs = new Map();

const bytes = text => Uint8Array.from(atob(text), c => c.charCodeAt(0));
const source = text => new TextDecoder().decode(bytes(text));
const run = calls => calls.forEach(([method, values]) => gl[method](...values));

function base64(array) {
  if (gl.getError() !== gl.NO_ERROR) throw new Error('a WebGL call failed');
  let text = '';
  for (let i = 0; i < array.length; i += 8192) {
    text += String.fromCharCode(...array.subarray(i, i + 8192));
  }
  return btoa(text);
}

function useProgram(glsl, output) {
  const key = glsl.join() + output;
  if (!programs.has(key)) {
    const program = gl.createProgram();
    [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].forEach((stage, i) => {
      const shader = gl.createShader(stage);
      gl.shaderSource(shader, source(glsl[i]));
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
      gl.attachShader(program, shader);
    });
    gl.transformFeedbackVaryings(program, [output], gl.INTERLEAVED_ATTRIBS);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
    programs.set(key, program);
  }
  gl.useProgram(programs.get(key));
  return name => gl.getUniformLocation(programs.get(key), name);
}

const format = srgb => srgb ? gl.SRGB8_ALPHA8 : gl.RGBA8;

function bindTexture(unit, t) {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, format(t.srgb), t.width, t.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes(t.texels));
  run(t.state);
}

function bindTarget({width, height, srgb = false, samples = 1, clear = [0, 0, 0, 0]}) {
  const color = gl.createRenderbuffer();
  const framebuffer = gl.createFramebuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, color);
  gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples === 1 ? 0 : samples, format(srgb), width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, color);
  gl.viewport(0, 0, width, height);
  gl.disable(gl.DITHER);
  gl.clearColor(...clear);
  gl.clear(gl.COLOR_BUFFER_BIT);
  return framebuffer;
}

function resolve(multisampled, {width, height, srgb}) {
  const resolved = bindTarget({width, height, srgb});
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, multisampled);
  gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, resolved);
}

function bindBuffer(target, data) {
  gl.bindBuffer(target, gl.createBuffer());
  gl.bufferData(target, data, gl.STATIC_DRAW);
}

// Returns the number of vertices.
function bindVertices(text, sizes) {
  const data = bytes(text);
  const stride = 4 * sizes.reduce((a, b) => a + b);
  gl.bindVertexArray(gl.createVertexArray());
  bindBuffer(gl.ARRAY_BUFFER, data);
  let offset = 0;
  sizes.forEach((size, i) => {
    gl.enableVertexAttribArray(i);
    gl.vertexAttribPointer(i, size, gl.FLOAT, false, stride, offset);
    offset += 4 * size;
  });
  return data.length / stride;
}

function capture(vertices, floatsEach) {
  const output = new Uint8Array(4 * vertices * floatsEach);
  const target = gl.TRANSFORM_FEEDBACK_BUFFER;
  gl.bindBufferBase(target, 0, gl.createBuffer());
  gl.bufferData(target, output.length, gl.STREAM_READ);
  gl.enable(gl.RASTERIZER_DISCARD);
  gl.beginTransformFeedback(gl.POINTS);
  gl.drawArrays(gl.POINTS, 0, vertices);
  gl.endTransformFeedback();
  gl.disable(gl.RASTERIZER_DISCARD);
  gl.getBufferSubData(target, 0, output);
  return output;
}

function readPixels(width, height) {
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return base64(pixels);
}

function device() {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return gl.getParameter(info.UNMASKED_RENDERER_WEBGL) + ' / ' + gl.getParameter(gl.VERSION);
}

function draw(scene) {
  for (const t of scene.draws.flatMap(each => [each.texture, each.noise])) {
    if (t?.pass) t.texels = draw(t.pass).split(' ')[0];
  }
  const target = bindTarget(scene);
  gl.enable(gl.BLEND);
  const positions = scene.draws.flatMap(each => {
    const at = useProgram(each.glsl, 'gl_Position');
    gl.uniform1f(at('time'), scene.time);
    for (const [name, value] of Object.entries(each.floats)) {
      if (value.length === 16) gl.uniformMatrix4fv(at(name), false, value);
      else gl[`uniform${value.length}fv`](at(name), value);
    }
    for (const [name, value] of Object.entries(each.integers)) gl.uniform1i(at(name), value);
    if (each.noise) bindTexture(1, each.noise);
    bindTexture(0, each.texture);
    const vertices = bindVertices(each.vertices, each.sizes);
    bindBuffer(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array(each.indices));
    run(each.state);
    gl.drawElements(gl.TRIANGLES, each.indices.length, gl.UNSIGNED_INT, 0);
    return [...capture(vertices, 4)];
  });
  [gl.BLEND, gl.SCISSOR_TEST, gl.CULL_FACE].forEach(state => gl.disable(state));
  if (scene.samples > 1) resolve(target, scene);
  return readPixels(scene.width, scene.height) + ' ' + base64(Uint8Array.from(positions));
}

function feedback(glsl, inputs, output, floatsEach) {
  useProgram(glsl, output);
  return base64(capture(bindVertices(inputs, [1]), floatsEach));
}

function points(glsl, inputs, side) {
  bindTarget({width: side, height: side});
  gl.uniform2i(useProgram(glsl, 'gl_Position')('size'), side, side);
  gl.drawArrays(gl.POINTS, 0, bindVertices(inputs, [1, 1]));
  return readPixels(side, side);
}

function answer(work) {
  try {
    document.documentElement.textContent = `RESULT ${work().join('\n')} END`;
  } catch (error) {
    document.documentElement.textContent = `FAILED ${error}`;
  }
}
