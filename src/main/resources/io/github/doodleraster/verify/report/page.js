// The buttons, and what the page opens on.
const VIEWS = ['all', 'side', 'slider', 'blink', 'expected', 'actual', 'difference', 'heat'];
const worstPixel = [worst % width, Math.floor(worst / width)];

function choose(name) {
  VIEWS.forEach(other => byId(other).setAttribute('aria-pressed', other === name));
  byId('split').hidden = name !== 'slider';
  show(name);
}

function listenToControls() {
  VIEWS.forEach(name => byId(name).onclick = () => choose(name));
  ['mesh', 'offsets', 'backdrop', 'split'].forEach(id => byId(id).oninput = draw);
  byId('in').onclick = () => zoomBy(2);
  byId('out').onclick = () => zoomBy(0.5);
  byId('fit').onclick = () => frame(WHOLE_FRAME);
  byId('where').onclick = () => frame(errorBox);
  byId('worst').onclick = () => {
    mark(worstPixel, true);
    look(dots(24), markerCentre());
  };
  window.onresize = () => show(view);
  setInterval(() => {
    blinkShowsActual = !blinkShowsActual;
    if (view === 'blink') draw();
  }, 500);
}

function start() {
  byId('notice').hidden = true;
  byId('mesh').disabled = triangles.expected.length === 0;
  byId('where').disabled = !errorBox;
  byId('worst').disabled = worst < 0;
  // Over black, a picture shows the colour bytes alone, which is all that such a capture has.
  if (!hasAlpha) byId('backdrop').value = 'black';
  document.body.classList.toggle('has-arrows', arrows.length > 0);
  fillLevels();
  listenToControls();
  listenToInput();
  framed = errorBox ?? WHOLE_FRAME;
  choose(errorBox ? 'all' : 'actual');
  if (worst >= 0) mark(worstPixel, false);
}

const ready = load().then(
    start, error => byId('notice').textContent = 'This browser cannot unpack the pictures: ' + error);
