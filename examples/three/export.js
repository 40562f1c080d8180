// Turns a frame into frame.png and scene.json, for `doodle-raster compare`. MIT licence.
// Texels and states are read back from WebGL, so they are those that were used. A setting that no
// scene can have throws an Error, which names it.
import * as THREE from 'three';

const UNSUPPORTED = [
  'alphaHash', 'alphaMap', 'alphaTest', 'alphaToCoverage', 'aoMap', 'dithering', 'envMap', 'lightMap',
  'stencilWrite', 'vertexColors', 'wireframe',
];
const FILTERS = {NEAREST: 'nearest', LINEAR: 'bilinear'};
const WRAPS = {CLAMP_TO_EDGE: 'clamp', REPEAT: 'repeat', MIRRORED_REPEAT: 'mirror'};
const FACTORS = {
  ZERO: 'zero', ONE: 'one',
  SRC_COLOR: 'srcColor', ONE_MINUS_SRC_COLOR: 'oneMinusSrcColor',
  SRC_ALPHA: 'srcAlpha', ONE_MINUS_SRC_ALPHA: 'oneMinusSrcAlpha',
  DST_COLOR: 'dstColor', ONE_MINUS_DST_COLOR: 'oneMinusDstColor',
  DST_ALPHA: 'dstAlpha', ONE_MINUS_DST_ALPHA: 'oneMinusDstAlpha',
};

// Draws the scene, and returns a Map from file names to Blobs. The meshes in `doodled` wobble.
export async function exportFrame(renderer, scene, camera, doodled, uniforms) {
  const gl = renderer.getContext();
  const {drawingBufferWidth: width, drawingBufferHeight: height} = gl;
  refuseIf(scene.fog, 'fog');
  refuseIf(scene.background?.isTexture, 'a texture as the background');
  refuseIf(renderer.toneMapping !== THREE.NoToneMapping, 'toneMapping');
  refuseIf(renderer.clippingPlanes.length, 'clippingPlanes');
  refuseIf(renderer.getRenderTarget(), 'a render target');

  const draws = record(renderer, scene, camera);
  refuseIf(String(gl.getParameter(gl.VIEWPORT)) !== `0,0,${width},${height}`, 'a smaller viewport');
  checkDepths(draws.map(draw => draw.mesh));
  const frame = readPixels(gl, width, height, true); // at once: a canvas is blank once it is shown

  const pictures = new Map();
  const sprites = draws.flatMap(({mesh, states}, i) => {
    const {keys, picture} = readTexture(renderer, mesh.material.map);
    const texture = `texture-${i}.png`;
    pictures.set(texture, picture);
    const sprite = {
      texture, ...keys, ...describe(mesh), ...states,
      srgbOutput: renderer.outputColorSpace === THREE.SRGBColorSpace,
      noiseScale: doodled.includes(mesh) ? Math.fround(uniforms.noiseScale.value) : 0,
      noiseSnap: Math.fround(uniforms.noiseSnap.value),
    };
    return culls(mesh).map(cull => ({...sprite, cull}));
  });
  const description = {
    version: 2, width, height,
    samples: gl.getParameter(gl.SAMPLES) || 1,
    time: Math.fround(uniforms.time.value),
    rawClear: floats(gl.getParameter(gl.COLOR_CLEAR_VALUE)),
    camera: {viewProjection: floats(camera.projectionMatrix.elements)},
    sprites,
  };
  const files = new Map([['scene.json', new Blob([JSON.stringify(description)])]]);
  for (const [name, picture] of pictures.set('frame.png', frame)) files.set(name, await png(picture));
  return files;
}

// Renders, and gives each mesh in the order that three.js chose, with the states that it was drawn in.
function record(renderer, scene, camera) {
  const draws = [];
  const hooks = new Map();
  scene.traverseVisible(mesh => {
    if (!mesh.material) return;
    check(mesh);
    hooks.set(mesh, mesh.onAfterRender);
  });
  for (const [mesh, hook] of hooks) {
    mesh.onAfterRender = (...values) => {
      draws.push({mesh, states: readStates(renderer.getContext(), mesh.material)});
      hook.apply(mesh, values);
    };
  }
  try {
    renderer.render(scene, camera);
  } finally {
    hooks.forEach((hook, mesh) => mesh.onAfterRender = hook);
  }
  return draws;
}

function check(mesh) {
  const {geometry, material} = mesh;
  refuseIf(mesh.type !== 'Mesh' || mesh.isInstancedMesh || mesh.isBatchedMesh, mesh.constructor.name);
  refuseIf(!material.isMeshBasicMaterial, material.type ?? 'several materials');
  refuseIf(!material.map, 'a material with no map');
  refuseIf(mesh.morphTargetInfluences, 'morph targets');
  refuseIf(geometry.drawRange.start > 0 || geometry.drawRange.count < Infinity, 'a drawRange');
  refuseIf(material.clippingPlanes?.length, 'clippingPlanes');
  refuseIf(!material.colorWrite, 'colorWrite = false');
  for (const key of UNSUPPORTED) refuseIf(material[key], key);
}

// A scene has no depth buffer, so nothing may be drawn behind what has written to it.
function checkDepths(meshes) {
  let nearest = -Infinity;
  for (const {geometry, material, modelViewMatrix} of meshes.filter(mesh => mesh.material.depthTest)) {
    refuseIf(material.depthFunc !== THREE.LessEqualDepth, 'a depthFunc');
    const box = new THREE.Box3().setFromBufferAttribute(geometry.attributes.position);
    box.applyMatrix4(modelViewMatrix);
    refuseIf(box.min.z < nearest, 'a depthTest that may hide a later mesh');
    if (material.depthWrite) nearest = box.max.z;
  }
}

function readStates(gl, material) {
  const factor = key => choose(gl, gl.getParameter(gl[key]), FACTORS, 'the blend factor');
  const opaque = !material.transparent && material.blending === THREE.NormalBlending;
  const blend = {color: ['one', 'zero'], premultiply: material.premultipliedAlpha && !opaque};
  if (gl.isEnabled(gl.BLEND)) {
    for (const key of [gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA]) {
      choose(gl, gl.getParameter(key), {FUNC_ADD: true}, 'the blend equation');
    }
    blend.color = [factor('BLEND_SRC_RGB'), factor('BLEND_DST_RGB')];
    blend.alpha = [factor('BLEND_SRC_ALPHA'), factor('BLEND_DST_ALPHA')];
  } else if (opaque) { // Its shader writes an alpha of 1, which is what the frame has already.
    refuseIf(gl.getParameter(gl.COLOR_CLEAR_VALUE)[3] < 1, 'an opaque material on a transparent canvas');
    blend.alpha = ['zero', 'one'];
  }
  return {blend, scissor: gl.isEnabled(gl.SCISSOR_TEST) ? Array.from(gl.getParameter(gl.SCISSOR_BOX)) : null};
}

// What each pass over a mesh leaves out. A mirrored mesh keeps its front.
function culls({material, matrixWorld}) {
  const [back, front] = matrixWorld.determinant() < 0 ? ['front', 'back'] : ['back', 'front'];
  if (material.side !== THREE.DoubleSide) return [material.side === THREE.FrontSide ? back : front];
  return material.transparent && !material.forceSinglePass ? [front, back] : ['none'];
}

function describe({geometry, material, modelViewMatrix}) {
  const {position, uv} = geometry.attributes;
  const vertices = Array.from({length: position.count}, (_, i) => i);
  const positionOf = i => new THREE.Vector3().fromBufferAttribute(position, i).toArray();
  const uvOf = i => new THREE.Vector2().fromBufferAttribute(uv, i).applyMatrix3(material.map.matrix).toArray();
  return {
    tint: [...material.color.toArray(), material.opacity],
    material: 'default', model: floats(modelViewMatrix.elements), // two matrix products
    mesh: {
      positions: floats(vertices.flatMap(positionOf)),
      uvs: floats(vertices.flatMap(uvOf)),
      indices: Array.from(geometry.index?.array ?? vertices),
    },
  };
}

function readTexture(renderer, map) {
  refuseIf(map.isCompressedTexture, 'a compressed texture');
  refuseIf(map.type !== THREE.UnsignedByteType || map.format !== THREE.RGBAFormat, 'a texture that is not RGBA8');
  refuseIf(map.mipmaps.length, 'mipmaps of your own');
  refuseIf(map.anisotropy > 1, 'anisotropy');
  refuseIf(map.channel, 'a second uv channel');

  const gl = renderer.getContext();
  const texture = renderer.properties.get(map).__webglTexture;
  renderer.state.bindTexture(gl.TEXTURE_2D, texture);
  const parameter = key => gl.getTexParameter(gl.TEXTURE_2D, gl[key]);
  // With one level, a mipmap filter is the plain filter that its name starts with.
  const hasLevels = parameter('TEXTURE_IMMUTABLE_LEVELS') > 1;
  const mipmapFilters = hasLevels ? {} : {
    NEAREST_MIPMAP_NEAREST: 'nearest', NEAREST_MIPMAP_LINEAR: 'nearest', LINEAR_MIPMAP_NEAREST: 'bilinear',
  };
  const minFilters = {...FILTERS, ...mipmapFilters, LINEAR_MIPMAP_LINEAR: 'bilinear'};
  const keys = {
    uvOrigin: map.flipY ? 'bottomLeft' : 'topLeft',
    minFilter: choose(gl, parameter('TEXTURE_MIN_FILTER'), minFilters, 'the filter'),
    magFilter: choose(gl, parameter('TEXTURE_MAG_FILTER'), FILTERS, 'the filter'),
    mipmaps: hasLevels && parameter('TEXTURE_MIN_FILTER') === gl.LINEAR_MIPMAP_LINEAR,
    wrapU: choose(gl, parameter('TEXTURE_WRAP_S'), WRAPS, 'the wrap'),
    wrapV: choose(gl, parameter('TEXTURE_WRAP_T'), WRAPS, 'the wrap'),
    srgbTexture: map.colorSpace === THREE.SRGBColorSpace,
  };

  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const picture = readPixels(gl, map.width, map.height, map.flipY);
  gl.deleteFramebuffer(framebuffer); // which binds the canvas again
  return {keys, picture};
}

// The bound framebuffer's rows, each after the byte that tells a PNG that it has no filter.
function readPixels(gl, width, height, flip) {
  const bytes = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  const rows = Array.from({length: height}, (_, y) => bytes.subarray(4 * width * y, 4 * width * (y + 1)));
  return {width, height, rows: (flip ? rows.reverse() : rows).flatMap(row => [Uint8Array.of(0), row])};
}

// A canvas cannot do this: it premultiplies, and so changes the colour of translucent texels.
async function png({width, height, rows}) {
  const deflated = new Response(new Blob(rows).stream().pipeThrough(new CompressionStream('deflate')));
  return new Blob([
    Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10),
    chunk('IHDR', [...bigEndian(width), ...bigEndian(height), 8, 6, 0, 0, 0]),
    chunk('IDAT', new Uint8Array(await deflated.arrayBuffer())),
    chunk('IEND', []),
  ]);
}

function chunk(type, data) {
  const body = [...new TextEncoder().encode(type), ...data];
  let crc = -1;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc >>> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return Uint8Array.from([...bigEndian(data.length), ...body, ...bigEndian(~crc)]);
}

// The scene's word for one of WebGL's constants.
function choose(gl, value, words, what) {
  const known = Object.keys(words).find(name => gl[name] === value);
  refuseIf(!known, `${what} ${Object.keys(WebGL2RenderingContext).find(name => gl[name] === value)}`);
  return words[known];
}

function refuseIf(used, what) {
  if (used) throw new Error(`a scene cannot describe ${what}`);
}

const bigEndian = value => [24, 16, 8, 0].map(shift => value >>> shift & 255);

// The numbers as the GPU gets them.
const floats = values => Array.from(values, Math.fround);
