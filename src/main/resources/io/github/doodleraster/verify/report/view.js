// What is in view: one pane for each picture, all at the same zoom and place.
// Lengths are in dots, the screen's own pixels.
const canvas = byId('canvas');
const dots = cssPixels => Math.round(cssPixels * devicePixelRatio);
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const WHOLE_FRAME = {x: 0, y: 0, w: width, h: height};
let view;
let blinkShowsActual = false;
let zoom = 1;
let corner = [0, 0]; // where the frame's top left is in each pane
let framed = WHOLE_FRAME; // the box that is kept in view, until the user zooms or pans
let marker = null; // the x and y of the pixel whose bytes are shown
let isHeld = false; // whether the marker stays there when the pointer moves

// A pane has its corner at (x, y), is w by h, and shows its picture in the columns from..to.
function panes() {
  const names = {
    all: ['expected', 'actual', 'difference', 'heat'],
    side: ['expected', 'actual'],
    blink: [blinkShowsActual ? 'actual' : 'expected'],
  }[view] ?? [view];
  const gap = dots(4);
  const grid = columns => ({
    columns,
    w: Math.max(1, Math.floor((canvas.width + gap) / columns - gap)),
    h: Math.max(1, Math.floor((canvas.height + gap) * columns / names.length - gap)),
  });
  const scale = ({w, h}) => Math.min(w / width, h / height);
  const {columns, w, h} = [4, 2, 1].filter(n => n <= names.length).map(grid)
      .reduce((best, other) => scale(other) > scale(best) ? other : best);
  if (view === 'slider') {
    const split = Math.round(byId('split').value * w);
    return [{name: 'expected', x: 0, y: 0, w, h, from: 0, to: split},
            {name: 'actual', x: 0, y: 0, w, h, from: split, to: w}];
  }
  return names.map((name, i) =>
      ({name, x: i % columns * (w + gap), y: Math.floor(i / columns) * (h + gap), w, h, from: 0, to: w}));
}

const paneSize = () => [panes()[0].w, panes()[0].h];
const middle = () => paneSize().map(length => length / 2);
const inFrame = place => place.map((value, axis) => (value - corner[axis]) / zoom);
const inPane = point => point.map((value, axis) => corner[axis] + value * zoom);
const markerCentre = () => marker.map(value => value + 0.5);

// The zoom at which a box fills some part of a pane. From 100% it is whole, so pixels are one size.
function zoomFor(box, part = 1) {
  const [w, h] = paneSize();
  const most = part * Math.min(w / box.w, h / box.h);
  return most < devicePixelRatio ? most : Math.floor(most);
}

// Puts a point of the frame at a place in each pane, or as near as keeps the frame in view.
function look(newZoom, point, place = middle()) {
  zoom = clamp(newZoom, Math.min(1, zoomFor(WHOLE_FRAME)) / 4, dots(128));
  const spare = paneSize().map((length, axis) => length - [width, height][axis] * zoom);
  corner = spare.map((room, axis) => {
    const margin = room < -1 ? dots(24) : 0;
    const wanted = place[axis] - point[axis] * zoom;
    return Math.round(clamp(wanted, Math.min(0, room) - margin, Math.max(0, room) + margin));
  });
  framed = null;
  // Where there is nothing to pan to, a finger scrolls the page.
  canvas.style.touchAction = spare[1] < -1 ? 'none' : 'pan-y';
  byId('zoom').textContent = Math.round(100 * zoom / devicePixelRatio) + '%';
  draw();
}

// Shows a box with some of its surroundings, or the whole frame if that is no smaller.
function frame(box) {
  const [near, whole] = [Math.min(dots(16), zoomFor(box, 0.85)), zoomFor(WHOLE_FRAME)];
  const {x, y, w, h} = near > whole ? box : WHOLE_FRAME;
  look(Math.max(near, whole), [x + w / 2, y + h / 2]);
  framed = box;
}

// Zooms about the marker if it is in view, and otherwise about the middle.
function zoomBy(factor) {
  const marked = marker && inPane(markerCentre());
  const isInView = marked?.every((value, axis) => value >= 0 && value <= paneSize()[axis]);
  const place = isInView ? marked : middle();
  look(zoom * factor, inFrame(place), place);
}

// Pans just enough to keep the marker clear of the pane's edges.
function followMarker() {
  const place = inPane(markerCentre());
  const clear = paneSize().map((length, axis) => {
    const margin = Math.min(length / 2, zoom / 2 + dots(20));
    const isAllInView = corner[axis] >= 0 && inPane([width, height])[axis] <= length;
    return isAllInView ? place[axis] : clamp(place[axis], margin, length - margin);
  });
  if (clear.some((value, axis) => value !== place[axis])) look(zoom, markerCentre(), clear);
}

// Lays out a view, for the size that the canvas has now.
function show(name) {
  const centre = inFrame(middle());
  const box = canvas.getBoundingClientRect();
  view = name;
  canvas.width = Math.max(1, dots(box.width));
  canvas.height = Math.max(1, dots(box.height));
  if (framed) frame(framed);
  else look(zoom, centre);
}
