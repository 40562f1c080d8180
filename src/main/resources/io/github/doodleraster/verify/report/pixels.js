// Unpacks the report's data, and answers questions about its pixels.
const byId = id => document.getElementById(id);
const facts = byId('data').dataset;
const [width, height, worst] = [facts.width, facts.height, facts.worst].map(Number);
const hasAlpha = facts.alpha === 'true';
const CHANNELS = [16, 8, 0, 24]; // the shifts of R, G, B and A
const CAPTURED = hasAlpha ? CHANNELS : CHANNELS.slice(0, 3);
const WRONG = 256;
const HEAT = [ // by the most levels that each colour stands for
  [1, 0x6a3fd0], [3, 0xb43fc0], [15, 0xf0603c], [63, 0xffb020], [255, 0xfff6a0]];
const pictures = {}; // 0xAARRGGBB, top row first
const ranges = new Map(); // from a pixel's index to its least and greatest value
const counts = HEAT.map(() => ({wrong: 0, excused: 0}));
const badness = new Uint16Array(width * height); // levels off, plus WRONG if the pixel is
const triangles = {}; // of the expected and the actual pose: clip-space x, y and w of each corner
let arrows; // picture x and y of each tail and tip
let errorBox; // around the wrong pixels, or else around those that differ, if any do

async function load() {
  const packed = Uint8Array.from(atob(byId('data').textContent), c => c.charCodeAt(0));
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream('deflate'));
  const buffer = await new Response(stream).arrayBuffer();
  let offset = 0;
  const next = Type => {
    const array = new Type(buffer, offset + 4, new Uint32Array(buffer, offset, 1)[0]);
    offset += 4 + array.byteLength;
    return array;
  };
  for (const name of ['expected', 'actual', 'difference']) pictures[name] = next(Uint32Array);
  triangles.expected = next(Float32Array);
  const found = next(Float32Array);
  triangles.actual = found.length > 0 ? found : triangles.expected;
  arrows = next(Float32Array);
  if (facts.upsideDown === 'true') {
    triangles.actual = triangles.actual.map((value, i) => i % 3 === 1 ? -value : value);
    arrows = arrows.map((value, i) => i % 2 === 1 ? height - value : value);
  }
  const words = next(Uint32Array);
  for (let i = 0; i < words.length; i += 3) ranges.set(words[i], [words[i + 1], words[i + 2]]);
  measure();
  errorBox = boxAround(WRONG) ?? boxAround(1);
}

// Fills in the badness, the heat picture and the counts.
function measure() {
  const {expected, actual, difference} = pictures;
  const red = parseInt(facts.wrong, 16);
  pictures.heat = difference.slice();
  for (let at = 0; at < badness.length; at++) {
    const isWrong = (difference[at] & 0xffffff) === red;
    if (!isWrong && expected[at] === actual[at]) continue;
    let levels = 0;
    for (const shift of CAPTURED) {
      levels = Math.max(levels, Math.abs((expected[at] >>> shift & 255) - (actual[at] >>> shift & 255)));
    }
    if (!isWrong && levels === 0) continue;
    const step = HEAT.findIndex(([most]) => levels <= most);
    badness[at] = levels + (isWrong ? WRONG : 0);
    pictures.heat[at] = 0xff000000 | HEAT[step][1];
    counts[step][isWrong ? 'wrong' : 'excused']++;
  }
}

// The box of the pixels that have at least some badness, or null if none has.
function boxAround(least) {
  let [x, y, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < badness.length; at++) {
    if (badness[at] < least) continue;
    x = Math.min(x, at % width);
    y = Math.min(y, Math.floor(at / width));
    right = Math.max(right, at % width + 1);
    bottom = Math.floor(at / width) + 1;
  }
  return right > 0 ? {x, y, w: right - x, h: bottom - y} : null;
}

// A pixel's least and greatest value, if known. An exact comparison excuses a pixel only for a
// reason that has no range, such as another processor's sRGB encoding.
function allowed(at) {
  const isExcused = badness[at] > 0 && badness[at] < WRONG;
  return facts.exact === 'true' && !isExcused ? [pictures.expected[at], pictures.expected[at]] : ranges.get(at);
}

// The index of the worst pixel in a rectangle, which ends before right and bottom.
function worstIn(x, y, right, bottom) {
  let found = y * width + x;
  for (let row = y; row < Math.min(height, bottom); row++) {
    for (let at = row * width + x; at < row * width + Math.min(width, right); at++) {
      if (badness[at] > badness[found]) found = at;
    }
  }
  return found;
}
