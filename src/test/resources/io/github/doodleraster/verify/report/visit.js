// Uses the report page as a person would, and adds what it saw to the page.
(async () => {
  const seen = document.body.appendChild(document.createElement('samp'));
  seen.style.display = 'none';
  const say = line => seen.textContent += line + '\n';
  await ready;
  const readout = () => byId('where').textContent + ' ' + [...byId('values').rows]
      .map(row => [...row.cells].slice(1).map(cell => cell.textContent).join(' ')).join(' / ');
  const onCanvas = (x, y, pane = panes()[0]) => [pane.x + left + x * zoom, pane.y + upper + y * zoom];
  const colorAt = (...place) => pen.getImageData(...onCanvas(...place), 1, 1).data.slice(0, 3).join();
  const point = (...place) => {
    const [box, [x, y]] = [canvas.getBoundingClientRect(), onCanvas(...place)];
    canvas.dispatchEvent(new PointerEvent('pointermove', {clientX: box.left + x, clientY: box.top + y}));
  };
  const texts = elements => [...elements].map(element => element.textContent.trim()).join(' ');
  say('elements made by the name: ' + document.querySelectorAll('i').length);
  say('levels: ' + [...byId('levels').tBodies[0].rows].map(row => texts(row.cells)).join(' / '));
  say('at first: ' + readout());
  say('outside the range: ' + texts(document.querySelectorAll('.outside')));
  point(0.5, 0.5);
  say('pointer: ' + readout());
  canvas.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowRight'}));
  say('arrow: ' + readout());
  byId('backdrop').value = 'black';
  for (const name of ['difference', 'expected', 'actual', 'heat']) {
    byId(name).click();
    say(name + ': ' + colorAt(9.5, 3.5));
  }
  byId('side').click();
  say('side by side: ' + panes().map(pane => colorAt(9.5, 3.5, pane)).join(' '));
  point(9.5, 3.5, panes()[1]);
  say('second pane: ' + readout());
  point(0.5, 0.5);
  byId('slider').click();
  say('slider: ' + [0.2, 0.9].map(value => {
    byId('split').value = value;
    byId('split').dispatchEvent(new Event('input'));
    return colorAt(9.5, 3.5);
  }).join(' '));
  byId('blink').click();
  const blinked = new Set();
  for (let i = 0; i < 4; i++) {
    blinked.add(colorAt(9.5, 3.5));
    await new Promise(done => setTimeout(done, 300));
  }
  say('blink: ' + [...blinked].sort().join(' '));
  byId('worst').click();
  const before = byId('zoom').textContent;
  byId('in').click();
  say('zoom: ' + before + ' ' + byId('zoom').textContent);
  byId('expected').click();
  byId('fit').click();
  const [shaft, above] = [colorAt(7, 8), colorAt(7, 7)];
  byId('offsets').click();
  say(`offset: on its arrow ${colorAt(7, 8) !== shaft}, beside it ${colorAt(7, 7) !== above}`);
  const [edge, beside] = [colorAt(4, 6), colorAt(5, 6)];
  byId('mesh').click();
  say(`mesh: on its edge ${colorAt(4, 6) !== edge}, beside it ${colorAt(5, 6) !== beside}`);
  byId('mesh').click();
  byId('difference').click();
  cursor = null;
  zoomBy(0.25 / zoom);
  const colors = [0, 4, 8, 12].flatMap(x => [0, 4, 8].map(y => colorAt(x, y)));
  say('far out, the wrong pixel shows: ' + colors.includes('255,32,80'));
})();
