// The controls and the tables.
const VIEWS = ['all', 'side', 'slider', 'blink', 'expected', 'actual', 'difference', 'heat'];
let isFitted = true; // until the user zooms or pans

function pointAt(x, y) {
  if (x < 0 || y < 0 || x >= width || y >= height) return;
  cursor = {x, y};
  const at = y * width + x;
  const state = badness[at] >= WRONG ? 'wrong' : badness[at] ? 'differs, but is not counted' : 'the same';
  byId('where').textContent = `Pixel (${x}, ${y}): ${state}`;
  const range = allowed(at) ?? [];
  CHANNELS.forEach((shift, channel) => {
    const [e, a, low, high] =
        [pictures.expected[at], pictures.actual[at], ...range].map(pixel => pixel >>> shift & 255);
    const cells = [...byId('values').rows].map(row => row.cells[channel + 1]);
    [e, a, (a > e ? '+' : '') + (a - e), low === high ? low ?? '?' : `${low}\u2013${high}`]
        .forEach((value, row) => cells[row].textContent = value);
    cells[1].classList.toggle('outside', a < low || a > high);
  });
  drawCursor();
}

function fillLevels() {
  byId('levels').hidden = worst < 0;
  HEAT.forEach(([most, color], step) => {
    const least = step ? HEAT[step - 1][0] + 1 : 1;
    const {wrong, excused} = counts[step];
    byId('levels').tBodies[0].insertRow().innerHTML =
        `<th><span class="key" style="background: #${color.toString(16)}"></span> ` +
        `${least < most ? least + '&ndash;' : ''}${most}` +
        `<td>${wrong.toLocaleString('en')}<td>${excused.toLocaleString('en')}`;
  });
}

const middle = () => [panes()[0].w / 2, panes()[0].h / 2];

// Puts a point of the frame at a place in each pane.
function look(newZoom, x, y, [atX, atY] = middle()) {
  zoom = Math.min(128, Math.max(1 / 64, newZoom));
  left = Math.round(atX - x * zoom);
  upper = Math.round(atY - y * zoom);
  isFitted = false;
  byId('zoom').textContent = Math.round(100 * zoom) + '%';
  draw();
}

const inFrame = ([x, y]) => [(x - left) / zoom, (y - upper) / zoom];

function zoomBy(factor, place = middle()) {
  look(zoom * factor, ...inFrame(place), place);
}

function fit() {
  const most = Math.min(panes()[0].w / width, panes()[0].h / height);
  look(most < 1 ? most : Math.floor(most), width / 2, height / 2);
  isFitted = true;
}

function show(name) {
  const centre = inFrame(middle());
  view = name;
  VIEWS.forEach(other => byId(other).setAttribute('aria-pressed', other === view));
  byId('split').hidden = view !== 'slider';
  if (isFitted) fit(); else look(zoom, ...centre);
}

// Where a pointer is in the pane under it.
function placeOf(event) {
  const box = canvas.getBoundingClientRect();
  const [x, y] = [event.clientX - box.left, event.clientY - box.top];
  const pane = panes().findLast(it => x >= it.x && y >= it.y) ?? panes()[0];
  return [x - pane.x, y - pane.y];
}

function listen() {
  VIEWS.forEach(name => byId(name).onclick = () => show(name));
  byId('in').onclick = () => zoomBy(2);
  byId('out').onclick = () => zoomBy(0.5);
  byId('fit').onclick = fit;
  window.onresize = () => show(view);
  ['mesh', 'offsets', 'backdrop', 'split'].forEach(id => byId(id).oninput = draw);
  byId('worst').onclick = () => {
    pointAt(worst % width, Math.floor(worst / width));
    look(24, cursor.x + 0.5, cursor.y + 0.5);
  };
  canvas.onwheel = event => {
    event.preventDefault();
    zoomBy(2 ** -Math.max(-1, Math.min(1, event.deltaY / 200)), placeOf(event));
  };
  canvas.onpointerdown = canvas.onpointermove = event => {
    if (event.buttons === 1) look(zoom, 0, 0, [left + event.movementX, upper + event.movementY]);
    pointAt(...inFrame(placeOf(event)).map(Math.floor));
  };
  canvas.onkeydown = event => {
    const step = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
    if (event.key in step) {
      event.preventDefault();
      pointAt((cursor?.x ?? 0) + step[event.key][0], (cursor?.y ?? 0) + step[event.key][1]);
    }
  };
  setInterval(() => {
    blinkShowsActual = !blinkShowsActual;
    if (view === 'blink') draw();
  }, 500);
}

const ready = load().then(() => {
  byId('notice').hidden = true;
  byId('mesh').disabled = triangles.length === 0;
  byId('worst').disabled = worst < 0;
  document.body.classList.toggle('has-arrows', arrows.length > 0);
  fillLevels();
  listen();
  show(worst < 0 || arrows.length > 0 ? 'actual' : 'all');
  if (worst >= 0) pointAt(worst % width, Math.floor(worst / width));
}, error => byId('notice').textContent = 'This browser cannot unpack the pictures: ' + error);
