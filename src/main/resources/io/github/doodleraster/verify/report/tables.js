// Fills in the tables: the marked pixel's bytes, and how many pixels are how far off.
function fillPixel() {
  const [x, y] = marker;
  const at = y * width + x;
  const state = badness[at] >= WRONG ? 'wrong' : badness[at] ? 'differs, but is not counted' : 'the same';
  byId('pixel').textContent = `Pixel (${x}, ${y})${isHeld ? ', held' : ''}: ${state}`;
  const pixels = [pictures.expected[at], pictures.actual[at], ...allowed(at) ?? []];
  CHANNELS.forEach((shift, channel) => {
    const [expected, actual, low, high] = pixels.map(pixel => pixel >>> shift & 255);
    const difference = (actual > expected ? '+' : '') + (actual - expected);
    const range = low === high ? low ?? '?' : `${low}\u2013${high}`;
    const isCaptured = CAPTURED.includes(shift);
    const texts = isCaptured ? [expected, actual, difference, range] : [expected, 'none', '', 'any'];
    const cells = [...byId('values').rows].map(row => row.cells[channel + 1]);
    texts.forEach((text, row) => cells[row].textContent = text);
    cells[1].classList.toggle('outside', isCaptured && (actual < low || actual > high));
  });
}

function fillLevels() {
  byId('levels').hidden = !errorBox;
  HEAT.forEach(([most, color], step) => {
    const least = step ? HEAT[step - 1][0] + 1 : 1;
    const {wrong, excused} = counts[step];
    byId('levels').tBodies[0].insertRow().innerHTML =
        `<th><span class="key" style="background: #${color.toString(16)}"></span> ` +
        `${least < most ? least + '&ndash;' : ''}${most}` +
        `<td class="decided">${wrong.toLocaleString('en')}<td>${excused.toLocaleString('en')}`;
  });
}
