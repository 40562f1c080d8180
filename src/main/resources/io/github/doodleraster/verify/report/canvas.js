// Paints the panes: their pictures, and the lines and labels over them.
const pen = canvas.getContext('2d', {willReadFrequently: true});
let backing; // the canvas without the marker

function drawPixels(pane, image) {
  const bytes = image.data;
  const picture = pictures[pane.name];
  const isMap = pane.name === 'difference' || pane.name === 'heat';
  const backdrop = isMap ? 'black' : byId('backdrop').value;
  const shades = {checks: [180, 150], white: [255, 255]}[backdrop] ?? [0, 0];
  const check = dots(8);
  const pools = isMap && zoom < 1; // Zooming out must not lose a lone wrong pixel.
  const [columns, rows] = [pane.w, pane.h].map((length, axis) => Int32Array.from(
      {length: length + 1}, (_, dot) => Math.floor((dot + (pools ? 0 : 0.5) - corner[axis]) / zoom)));
  for (let row = 0; row < pane.h; row++) {
    const y = rows[row];
    let at = 4 * ((pane.y + row) * image.width + pane.x + pane.from);
    for (let column = pane.from; y >= 0 && y < height && column < pane.to; column++, at += 4) {
      const x = columns[column];
      if (x < 0 || x >= width) continue;
      const pixel = picture[pools ? worstIn(x, y, columns[column + 1], rows[row + 1]) : y * width + x];
      const alpha = pixel >>> 24;
      const through = shades[(row / check ^ column / check) & 1] * (255 - alpha) / 255;
      const color = backdrop === 'alpha' ? alpha * 0x010101 : pixel;
      bytes[at] = (color >> 16 & 255) + through;
      bytes[at + 1] = (color >> 8 & 255) + through;
      bytes[at + 2] = (color & 255) + through;
      bytes[at + 3] = 255;
    }
  }
}

// Paints with a pane's corner as the origin, and only inside it.
function within(pane, paint) {
  pen.save();
  pen.translate(pane.x, pane.y);
  pen.beginPath();
  pen.rect(pane.from, 0, pane.to - pane.from, pane.h);
  pen.clip();
  paint();
  pen.restore();
}

// A light line on a dark one shows against any picture.
function stroke(color, addPath, dashes = []) {
  pen.beginPath();
  addPath();
  for (const [style, thickness, pattern] of [['#000a', 3, []], [color, 1.25, dashes]]) {
    pen.strokeStyle = style;
    pen.lineWidth = thickness * devicePixelRatio;
    pen.setLineDash(pattern);
    pen.stroke();
  }
}

// Outlines a box of the frame from outside, so as to hide none of it.
function outline(color, box, dashes) {
  const [x, y] = inPane([box.x, box.y]);
  const gap = Math.max(dots(2), dots(7) - Math.max(box.w, box.h) * zoom / 2);
  stroke(color, () => pen.rect(x - gap, y - gap, box.w * zoom + 2 * gap, box.h * zoom + 2 * gap), dashes);
}

// Offsets are a pixel or two, so arrows are drawn up to 8 times as long, until the zoom shows them.
function arrowStretch() {
  let longest = 0;
  for (let at = 0; at < arrows.length; at += 4) {
    longest = Math.max(longest, Math.hypot(arrows[at + 2] - arrows[at], arrows[at + 3] - arrows[at + 1]));
  }
  return clamp(Math.round(dots(20) / (longest * zoom)), 1, 8);
}

function addArrow(at, stretch) {
  const [x0, y0] = inPane([arrows[at], arrows[at + 1]]);
  const [dx, dy] = [0, 1].map(axis => stretch * zoom * (arrows[at + 2 + axis] - arrows[at + axis]));
  const [x1, y1] = [x0 + dx, y0 + dy];
  const angle = Math.atan2(dy, dx);
  const barb = Math.min(dots(8), dots(1.5) + Math.hypot(dx, dy) / 4);
  pen.moveTo(x0, y0);
  pen.lineTo(x1, y1);
  for (const turn of [-0.5, 0.5]) {
    pen.moveTo(x1, y1);
    pen.lineTo(x1 - barb * Math.cos(angle + turn), y1 - barb * Math.sin(angle + turn));
  }
}

function drawArrows() {
  const stretch = arrowStretch();
  byId('stretch').textContent = `\u00d7${stretch}`;
  for (let at = 0; at < arrows.length; at += 4) stroke('#5ff', () => addArrow(at, stretch));
}

function drawLabel(pane) {
  const label = pane.name + (pane.name === 'actual' && !hasAlpha ? ' (no alpha)' : '');
  pen.font = `${dots(12)}px system-ui, sans-serif`;
  const size = pen.measureText(label).width + dots(10);
  const x = pane.from > 0 ? pane.to - size : 0;
  pen.fillStyle = '#000c';
  pen.fillRect(x, 0, size, dots(18));
  pen.fillStyle = '#fff';
  pen.fillText(label, x + dots(5), dots(13));
}

// The capture has its own mesh and the arrows. The other pictures are in the reference's pose.
function drawLines(pane, layers) {
  const isCapture = pane.name === 'actual';
  if (byId('mesh').checked) {
    const corners = isCapture ? triangles.actual : triangles.expected;
    if (!layers.has(corners)) layers.set(corners, meshLayer(corners));
    pen.drawImage(layers.get(corners), 0, 0);
  }
  if (isCapture && byId('offsets').checked) drawArrows();
  if (errorBox) outline('#ff0', errorBox, [dots(5), dots(4)]);
  if (view === 'slider') stroke('#fff', () => pen.rect(isCapture ? pane.from : pane.to, 0, 0, pane.h));
  drawLabel(pane);
}

function draw() {
  const image = pen.createImageData(canvas.width, canvas.height);
  const layers = new Map(); // Panes that have the same mesh share its picture.
  panes().forEach(pane => drawPixels(pane, image));
  pen.putImageData(image, 0, 0);
  panes().forEach(pane => within(pane, () => drawLines(pane, layers)));
  backing = pen.getImageData(0, 0, canvas.width, canvas.height);
  drawMarker();
}

function drawMarker() {
  pen.putImageData(backing, 0, 0);
  if (!marker) return;
  const box = {x: marker[0], y: marker[1], w: 1, h: 1};
  panes().forEach(pane => within(pane, () => outline('#fff', box)));
}
