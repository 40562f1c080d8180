// Draws the view: one pane for each picture, all at the same zoom and place.
const canvas = byId('canvas');
const pen = canvas.getContext('2d', {willReadFrequently: true});
const GAP = 4;
const ARROW_LENGTH = 20;
let view;
let blinkShowsActual = false;
let zoom = 1, left = 0, upper = 0; // The frame's corner is at (left, upper) in each pane.
let cursor = null;
let backing; // the canvas without the cursor

// A pane has its corner at (x, y), is w by h, and shows its picture in the columns from..to.
function panes() {
  const names = {
    all: ['expected', 'actual', 'difference', 'heat'],
    side: ['expected', 'actual'],
    blink: [blinkShowsActual ? 'actual' : 'expected'],
  }[view] ?? [view];
  const grid = columns => ({
    columns,
    w: Math.max(1, Math.floor((canvas.clientWidth + GAP) / columns - GAP)),
    h: Math.max(1, Math.floor((canvas.clientHeight + GAP) * columns / names.length - GAP)),
  });
  const scale = ({w, h}) => Math.min(w / width, h / height);
  const {columns, w, h} = [4, 2, 1].filter(n => n <= names.length).map(grid)
      .reduce((best, other) => scale(other) > scale(best) ? other : best);
  if (view === 'slider') {
    const split = Math.round(byId('split').value * w);
    return [{name: 'expected', x: 0, y: 0, w, h, from: 0, to: split},
            {name: 'actual', x: 0, y: 0, w, h, from: Math.min(w, split + 1), to: w}];
  }
  return names.map((name, i) =>
      ({name, x: i % columns * (w + GAP), y: Math.floor(i / columns) * (h + GAP), w, h, from: 0, to: w}));
}

function drawPixels(pane, bytes) {
  const picture = pictures[pane.name];
  const isMap = pane.name === 'difference' || pane.name === 'heat';
  const backdrop = isMap ? 'black' : byId('backdrop').value;
  const pools = isMap && zoom < 1; // Zooming out must not lose a lone wrong pixel.
  const under = (dot, corner) => Math.floor((dot + (pools ? 0 : 0.5) - corner) / zoom);
  for (let row = 0; row < pane.h; row++) {
    const y = under(row, upper);
    for (let column = pane.from; y >= 0 && y < height && column < pane.to; column++) {
      const x = under(column, left);
      if (x < 0 || x >= width) continue;
      const source = pools ? worstIn(x, y, under(column + 1, left), under(row + 1, upper)) : y * width + x;
      const pixel = picture[source], alpha = pixel >>> 24;
      const check = (row ^ column) & 8 ? 150 : 180;
      const behind = backdrop === 'checks' ? check : backdrop === 'white' ? 255 : 0;
      const through = behind * (255 - alpha) / 255;
      const color = backdrop === 'alpha' ? alpha * 0x010101 : pixel;
      const at = 4 * ((pane.y + row) * canvas.width + pane.x + column);
      bytes[at] = (color >> 16 & 255) + through;
      bytes[at + 1] = (color >> 8 & 255) + through;
      bytes[at + 2] = (color & 255) + through;
      bytes[at + 3] = 255;
    }
  }
}

// Adds the part of an edge that is in the frame, which leaves out what is behind the eye.
function addEdge(from, to) {
  let start = 0, end = 1;
  for (const [axis, sign] of [[0, 1], [0, -1], [1, 1], [1, -1]]) {
    const a = triangles[from + 2] + sign * triangles[from + axis];
    const b = triangles[to + 2] + sign * triangles[to + axis];
    if (!(a >= 0 || b >= 0)) return;
    if (a < 0) start = Math.max(start, a / (a - b));
    if (b < 0) end = Math.min(end, a / (a - b));
  }
  const onCanvas = t => {
    const [x, y, w] = [0, 1, 2].map(i => triangles[from + i] * (1 - t) + triangles[to + i] * t);
    return [left + zoom * width * (1 + x / w) / 2, upper + zoom * height * (1 - y / w) / 2];
  };
  if (start < end) {
    pen.moveTo(...onCanvas(start));
    pen.lineTo(...onCanvas(end));
  }
}

// Offsets are a pixel or two, so arrows are drawn up to 8 times as long, until the zoom shows them.
function arrowStretch() {
  let longest = 0;
  for (let at = 0; at < arrows.length; at += 4) {
    longest = Math.max(longest, Math.hypot(arrows[at + 2] - arrows[at], arrows[at + 3] - arrows[at + 1]));
  }
  return Math.max(1, Math.min(8, Math.round(ARROW_LENGTH / (longest * zoom))));
}

function addArrow(at, stretch) {
  const [x0, y0] = [left + zoom * arrows[at], upper + zoom * arrows[at + 1]];
  const [dx, dy] = [0, 1].map(axis => stretch * zoom * (arrows[at + 2 + axis] - arrows[at + axis]));
  const [x1, y1] = [x0 + dx, y0 + dy];
  const angle = Math.atan2(dy, dx);
  const barb = Math.min(8, 1.5 + Math.hypot(dx, dy) / 4);
  pen.moveTo(x0, y0);
  pen.lineTo(x1, y1);
  for (const turn of [-0.5, 0.5]) {
    pen.moveTo(x1, y1);
    pen.lineTo(x1 - barb * Math.cos(angle + turn), y1 - barb * Math.sin(angle + turn));
  }
}

// Strokes a path in each pane. A light line on a dark one shows against any picture.
function stroke(color, addPath) {
  for (const pane of panes()) {
    pen.save();
    pen.translate(pane.x, pane.y);
    pen.beginPath();
    pen.rect(pane.from, 0, pane.to - pane.from, pane.h);
    pen.clip();
    pen.beginPath();
    addPath();
    for (const [style, thickness] of [['#000a', 3], [color, 1.25]]) {
      pen.strokeStyle = style;
      pen.lineWidth = thickness;
      pen.stroke();
    }
    pen.restore();
  }
}

function drawLabel(pane) {
  pen.font = '12px system-ui, sans-serif';
  const size = pen.measureText(pane.name).width + 10;
  const x = pane.from > 0 ? pane.to - size : pane.x;
  pen.fillStyle = '#000c';
  pen.fillRect(x, pane.y, size, 18);
  pen.fillStyle = '#fff';
  pen.fillText(pane.name, x + 5, pane.y + 13);
}

function draw() {
  canvas.width = Math.max(1, canvas.clientWidth);
  canvas.height = Math.max(1, canvas.clientHeight);
  const image = pen.createImageData(canvas.width, canvas.height);
  panes().forEach(pane => drawPixels(pane, image.data));
  pen.putImageData(image, 0, 0);
  if (byId('mesh').checked) {
    stroke('#7f7', () => {
      for (let at = 0; at < triangles.length; at += 3) addEdge(at, at % 9 === 6 ? at - 6 : at + 3);
    });
  }
  if (byId('offsets').checked) {
    const stretch = arrowStretch();
    byId('stretch').textContent = `\u00d7${stretch}`;
    stroke('#5ff', () => {
      for (let at = 0; at < arrows.length; at += 4) addArrow(at, stretch);
    });
  }
  panes().forEach(drawLabel);
  backing = pen.getImageData(0, 0, canvas.width, canvas.height);
  drawCursor();
}

function drawCursor() {
  pen.putImageData(backing, 0, 0);
  if (!cursor) return;
  const reach = Math.max(zoom / 2 + 2, 7);
  const [x, y] = [left + (cursor.x + 0.5) * zoom, upper + (cursor.y + 0.5) * zoom];
  stroke('#fff', () => pen.rect(x - reach, y - reach, 2 * reach, 2 * reach));
}
