// Draws a mesh dot by dot, since a canvas takes seconds to stroke a path of 100,000 lines.
const MESH_LINE = 0xd077ff77; // as an ImageData holds them, 0xAABBGGRR
const MESH_SHADOW = 0x90000000;

// A picture, the size of a pane, of the edges of some triangles.
function meshLayer(corners) {
  const [w, h] = paneSize();
  const image = new ImageData(w, h);
  const layer = {w, h, colors: new Uint32Array(image.data.buffer)};
  const [left, top] = inPane([0, 0]);
  const [right, bottom] = inPane([width, height]);
  // Each side of the visible part of the frame, as the factors of x, y and w that are positive inside.
  const sides = [
    [1, 0, -Math.max(left, 0)],
    [-1, 0, Math.min(right, w)],
    [0, 1, -Math.max(top, 0)],
    [0, -1, Math.min(bottom, h)],
  ];
  // Corners stay undivided by w until they are clipped, which leaves out what is behind the eye.
  const cornerAt = at => ({
    x: (corners[at + 2] * (right + left) + corners[at] * (right - left)) / 2,
    y: (corners[at + 2] * (bottom + top) - corners[at + 1] * (bottom - top)) / 2,
    w: corners[at + 2],
  });
  for (let at = 0; at < corners.length; at += 3) {
    plotEdge(layer, sides, cornerAt(at), cornerAt(at % 9 === 6 ? at - 6 : at + 3));
  }
  const picture = new OffscreenCanvas(w, h);
  picture.getContext('2d', {willReadFrequently: true}).putImageData(image, 0, 0);
  return picture;
}

function plotEdge(layer, sides, from, to) {
  let start = 0;
  let end = 1;
  for (const side of sides) {
    const a = side[0] * from.x + side[1] * from.y + side[2] * from.w;
    const b = side[0] * to.x + side[1] * to.y + side[2] * to.w;
    if (!(a >= 0 || b >= 0)) return;
    if (a < 0) start = Math.max(start, a / (a - b));
    if (b < 0) end = Math.min(end, a / (a - b));
  }
  if (start < end) plotLine(layer, between(from, to, start), between(from, to, end));
}

function between(from, to, t) {
  const w = from.w + t * (to.w - from.w);
  return {x: (from.x + t * (to.x - from.x)) / w, y: (from.y + t * (to.y - from.y)) / w};
}

// A light line with a dark one beside it shows against any picture.
function plotLine({w, h, colors}, from, to) {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const beside = Math.abs(dx) > Math.abs(dy) ? w : 1;
  // An end at the eye itself is infinitely far away.
  const steps = Math.min(w + h, Math.ceil(Math.max(Math.abs(dx), Math.abs(dy))));
  for (let i = 0; i <= steps; i++) {
    const x = clamp(Math.floor(from.x + dx * i / steps), 0, w - 1);
    const y = clamp(Math.floor(from.y + dy * i / steps), 0, h - 1);
    colors[y * w + x] = MESH_LINE;
    if (x + 1 < w && y + 1 < h) colors[y * w + x + beside] ||= MESH_SHADOW;
  }
}
