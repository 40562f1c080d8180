// What the mouse, fingers and keys do on the canvas.
const STEPS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
const ZOOMS = {'+': 2, '=': 2, '-': 0.5};
const pressed = new Map(); // from the id of each pointer that is down to where it is on the canvas
let gesture; // what those pointers began on, and whether they have moved since

function mark(pixel, holds) {
  const [x, y] = pixel;
  if (x < 0 || y < 0 || x >= width || y >= height) return;
  marker = pixel;
  isHeld = holds;
  fillPixel();
  drawMarker();
}

function onCanvas(event) {
  const box = canvas.getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top].map(value => value * devicePixelRatio);
}

const paneAt = ([x, y]) => panes().findLast(pane => x >= pane.x && y >= pane.y) ?? panes()[0];
const placeIn = (pane, [x, y]) => [x - pane.x, y - pane.y];
const pixelAt = spot => inFrame(placeIn(paneAt(spot), spot)).map(Math.floor);
const isOnSplit = ([x]) => view === 'slider' && Math.abs(x - panes()[0].to) <= dots(12);
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

// The place between the pointers that are down, and how far apart they are.
function grip(pane) {
  const [a, b = a] = pressed.values();
  return {place: placeIn(pane, [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]), span: distance(a, b) || 1};
}

// Starts afresh whenever a pointer comes or goes, so that the picture does not jump.
function beginGesture(hasMoved) {
  const [first] = pressed.values();
  const pane = paneAt(first);
  const {place, span} = grip(pane);
  const movesSplit = pressed.size === 1 && isOnSplit(first);
  gesture = {pane, place, span, zoom, point: inFrame(place), movesSplit, hasMoved};
}

function onPress(event) {
  if (event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  pressed.set(event.pointerId, onCanvas(event));
  beginGesture(pressed.size > 1);
}

function onMove(event) {
  const spot = onCanvas(event);
  if (pressed.has(event.pointerId)) {
    pressed.set(event.pointerId, spot);
    drag();
  } else {
    canvas.style.cursor = isOnSplit(spot) ? 'ew-resize' : '';
    if (!isHeld) mark(pixelAt(spot), false);
  }
}

function drag() {
  const {place, span} = grip(gesture.pane);
  gesture.hasMoved ||= distance(place, gesture.place) > dots(4);
  if (!gesture.hasMoved) return;
  if (gesture.movesSplit) {
    byId('split').value = place[0] / gesture.pane.w;
    draw();
  } else {
    look(gesture.zoom * span / gesture.span, gesture.point, place);
  }
}

// A click holds a pixel, or lets go of the one that is held.
function onRelease(event) {
  if (!pressed.delete(event.pointerId)) return;
  if (pressed.size > 0) {
    beginGesture(true);
  } else if (event.type === 'pointerup' && !gesture.hasMoved) {
    const pixel = pixelAt(onCanvas(event));
    mark(pixel, !isHeld || distance(pixel, marker) > 0);
  }
}

function onWheel(event) {
  event.preventDefault();
  const spot = onCanvas(event);
  const place = placeIn(paneAt(spot), spot);
  look(zoom * 2 ** -clamp(event.deltaY / 200, -1, 1), inFrame(place), place);
}

function step(direction, isLarge) {
  const from = marker ?? inFrame(middle()).map(Math.floor);
  const size = isLarge ? Math.max(10, Math.round(Math.min(...paneSize()) / zoom / 8)) : 1;
  mark([width, height].map((end, axis) => clamp(from[axis] + size * direction[axis], 0, end - 1)), true);
  followMarker();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return; // Those are the browser's.
  if (event.key in ZOOMS) zoomBy(ZOOMS[event.key]);
  if (event.key === 'Escape' && marker) mark(marker, false);
  if (event.key in STEPS && event.target.matches('canvas, button')) {
    event.preventDefault();
    step(STEPS[event.key], event.shiftKey);
  }
}

function listenToInput() {
  canvas.onpointerdown = onPress;
  canvas.onpointermove = onMove;
  canvas.onpointerup = onRelease;
  canvas.onpointercancel = onRelease;
  canvas.onwheel = onWheel;
  document.onkeydown = onKey;
}
