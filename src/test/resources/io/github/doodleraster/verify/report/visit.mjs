// node visit.mjs CHROMIUM FOLDER uses the reports that PageTest wrote there, as a person would.
import {deepEqual, equal, match, notEqual, ok} from 'node:assert/strict';
import {join} from 'node:path';
import {after, afterEach, before, describe, it} from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';
import {DESKTOP, PHONE} from './chromium.mjs';
import {Reader} from './reader.mjs';

const [program, folder] = process.argv.slice(2);
const RED = '255,32,80';
const page = new Reader();
const open = (name, screen) => page.open(join(folder, name, 'index.html'), screen);
const plus = ([x, y], dx, dy) => [x + dx, y + dy];
const near = (a, b, most = 1) => ok(Math.hypot(a[0] - b[0], a[1] - b[1]) <= most, `${a} is not at ${b}`);

describe('the report page', {timeout: 240_000}, () => {
  before(() => page.start(program, join(folder, 'profile')));
  afterEach(() => deepEqual(page.errors.splice(0), []));
  after(() => page.stop());

  it('gives exact bytes and counts, and keeps names as text', async () => {
    await open('tiny');
    equal(await page.run(() => document.querySelectorAll('i').length), 0);
    equal(await page.text('#levels tbody'), '1 1 0 2\u20133 0 0 4\u201315 0 1 16\u201363 0 0 64\u2013255 0 0');
    equal(await page.text('#pixel'), 'Pixel (9, 3): wrong');
    equal(await page.text('#values'), 'Expected 3 0 0 3 Actual 3 0 1 2 Difference 0 0 +1 -1 Allowed 2\u20134 0 0 3');
    deepEqual(await page.run(() => [...document.querySelectorAll('.outside')].map(it => it.innerText)), ['1', '2']);
    await page.hover(await page.placeOf([0.5, 0.5], 3));
    equal(await page.text('#pixel'), 'Pixel (0, 0): differs, but is not counted');
    equal(await page.text('#values'), 'Expected 0 0 0 0 Actual 9 0 0 9 Difference +9 0 0 +9 Allowed ? ? ? ?');
  });

  it('shows each picture', async () => {
    await open('tiny');
    await page.select('black');
    const colors = {expected: '3,0,0', actual: '3,0,1', difference: RED, heat: '106,63,208'};
    for (const [pane, color] of Object.values(colors).entries()) equal(await page.colorAt([9.5, 3.5], pane), color);
    for (const [name, color] of Object.entries(colors)) {
      await page.click('#' + name);
      equal(await page.colorAt([9.5, 3.5]), color);
    }
    await page.click('#side');
    equal(await page.colorAt([9.5, 3.5], 1), colors.actual);
    await page.click('#blink');
    const blinked = new Set();
    while (blinked.size < 2) blinked.add(await sleep(100).then(() => page.colorAt([9.5, 3.5])));
    deepEqual([...blinked].sort(), [colors.expected, colors.actual]);
  });

  it('keeps a lone pixel when zoomed far out', async () => {
    await open('patch');
    await page.click('#fit', '#out', '#out');
    ok((await page.colors(2))['48,176,255'] > 0);
  });

  it('borrows no alpha for a capture that has none', async () => {
    await open('black');
    equal(await page.run(() => byId('backdrop').value), 'black');
    await page.click('#side');
    await page.select('white');
    equal(await page.colorAt([2, 12], 0), '255,255,255');
    equal(await page.colorAt([2, 12], 1), '0,0,0');
    await page.hover(await page.placeOf([2.5, 12.5]));
    equal(await page.text('#pixel'), 'Pixel (2, 12): the same');
    match(await page.text('#values'), /Actual 0 0 0 none/);
  });

  it('opens on the wrong pixels, outlined', async () => {
    await open('patch');
    deepEqual(await page.run(() => errorBox), {x: 500, y: 100, w: 30, h: 20});
    const opened = await page.colors(2);
    ok(opened[RED] > await page.run(() => paneSize()[0] * paneSize()[1] / 4));
    ok(await page.isInView([500, 100]) && await page.isInView([530, 120]));
    const edge = await page.run(() => Array.from({length: 20}, (_, i) => [510 + i / zoom, 120 + 2 / zoom]));
    const colors = await Promise.all(edge.map(point => page.colorAt(point)));
    ok(colors.map(color => color.split(',')).some(([r, g, b]) => r - b > 100 && g - b > 100), 'yellow');
    await page.click('#fit');
    ok(await page.isInView([5, 5]));
    await page.click('#where');
    deepEqual(await page.colors(2), opened);
  });

  it('says where under the headline, and not again', async () => {
    await open('tiny');
    match(await page.text('h1 + p'), /^where: <\/title>/);
    equal(await page.text('h1 + p + p'), 'looks: faint');
    ok(!/where:|looks:/.test(await page.text('#text')));
  });

  it('opens a fitted mismatch on all pictures, each with the mesh of its own pose', async () => {
    await open('other-pose');
    match(await page.text('h1'), /^mismatch/);
    equal(await page.text('[aria-pressed=true]'), 'Overview');
    await page.click('#side', '#offsets');
    const [tips] = await arrowEnds();
    ok(await page.changedBy('#mesh', tips, 1) > 0.9);
    ok(await page.changedBy('#mesh', tips, 0) < 0.5);
  });

  it('turns the arrows and the mesh over with an upside-down capture', async () => {
    await open('upright');
    const [tips, shafts] = (await arrowEnds()).map(points => points.map(([x, y]) => [x, 256 - y]));
    await open('flipped');
    match(await page.text('#named'), /upside-down/);
    await page.click('#side');
    ok(await page.changedBy('#offsets', shafts, 1) > 0.9);
    equal(await page.changedBy('#offsets', shafts, 0), 0);
    await page.click('#offsets');
    ok(await page.changedBy('#mesh', tips, 1) > 0.8);
  });

  it('follows the marker, steps far with Shift, and zooms about it', async () => {
    await open('patch');
    await page.click('#worst');
    for (let x = 501; x <= 520; x++) {
      await page.press('ArrowRight');
      ok(await page.isInView([x + 1, 100]));
    }
    await page.press('ArrowDown', {shift: true});
    equal(await page.text('#pixel'), 'Pixel (520, 110), held: wrong');
    const place = await page.placeOf([520.5, 110.5]);
    for (const [key, zoom] of [['-', '1200%'], ['+', '2400%'], ['+', '4800%']]) {
      await page.press(key);
      equal(await page.text('#zoom'), zoom);
      near(await page.placeOf([520.5, 110.5]), place, 2);
    }
    for (let i = 0; i < 12; i++) await page.press('ArrowUp', {shift: true});
    equal(await page.text('#pixel'), 'Pixel (520, 0), held: the same');
    ok(await page.isInView([520, 0]));
  });

  it('pans by dragging and zooms about the pointer', async () => {
    await open('patch');
    const from = await page.placeOf([510.5, 110.5], 1);
    await page.drag(from, plus(from, 30, 20));
    near(await page.placeOf([510.5, 110.5], 1), plus(from, 30, 20));
    const zoom = parseInt(await page.text('#zoom'));
    await page.wheel(plus(from, 30, 20), -200);
    equal(parseInt(await page.text('#zoom')), 2 * zoom);
    near(await page.placeOf([510.5, 110.5], 1), plus(from, 30, 20), 3);
    ok(!(await page.text('#pixel')).includes('held'));
  });

  it('holds a clicked pixel while its bytes are selected', async () => {
    await open('tiny');
    const [first, other] = [await page.placeOf([0.5, 0.5]), await page.placeOf([5.5, 9.5])];
    await page.drag(first);
    await page.hover(other);
    const row = await page.box('#values tr:nth-child(2)');
    await page.drag([row.left + 1, row.top + 8], [row.right, row.top + 8]);
    equal(await page.run(() => getSelection().toString().trim()), 'Actual\t9\t0\t0\t9');
    for (const letGo of [() => page.drag(first), () => page.press('Escape')]) {
      await letGo();
      await page.hover(other);
      equal(await page.text('#pixel'), 'Pixel (5, 9): the same');
      await page.drag(first);
    }
  });

  it("lets the slider's line be dragged", async () => {
    await open('patch');
    await page.click('#slider');
    const line = await page.centre('#canvas');
    const place = await page.placeOf([520, 110]);
    equal(await page.colorAt([520, 110]), '128,64,64');
    await page.drag(line, plus(place, 20, 0));
    equal(await page.colorAt([520, 110]), '64,64,64');
    deepEqual(await page.placeOf([520, 110]), place);
  });

  it('has controls that agree with the picture after Back', async () => {
    await open('tiny');
    await page.select('white');
    await page.click('#mesh', '#offsets', '#slider');
    await page.drag(await page.centre('#canvas'), plus(await page.centre('#canvas'), 99, 0));
    await open('black');
    await page.back();
    const controls = await page.run(() =>
        [byId('backdrop').value, byId('mesh').checked, byId('offsets').checked, byId('split').value]);
    deepEqual(controls, ['checks', false, true, '0.5']);
    const shown = await page.colors(1);
    await page.run(() => draw());
    deepEqual(await page.colors(1), shown);
  });

  it('puts the cause before the pictures on a phone', async () => {
    await open('flipped', PHONE);
    const order = await Promise.all(['h1', '#text', '#canvas', '#levels'].map(it => page.box(it)));
    ok(order.every((box, i) => i === 0 || box.top >= order[i - 1].bottom));
  });

  it('cuts off no text, on a phone or a desktop', async () => {
    for (const [name, screen] of [['flipped', PHONE], ['tiny', PHONE], ['flipped', DESKTOP]]) {
      await open(name, screen);
      await page.run(() => document.querySelector('details').open = true);
      deepEqual(await page.clipped(), []);
    }
  });

  it('zooms on a pinch, and keeps the frame in view on a swipe', async () => {
    await open('patch', PHONE);
    await page.click('#actual', '#fit');
    const centre = await page.centre('#canvas');
    const zoom = await page.run(() => zoom);
    await page.touch([plus(centre, -30, 0), plus(centre, -90, 0)], [plus(centre, 30, 0), plus(centre, 90, 0)]);
    ok(Math.abs(await page.run(() => zoom) / zoom - 3) < 0.1);
    near(await page.placeOf([320, 240]), centre, 2);
    for (let i = 0; i < 4; i++) await page.touch([plus(centre, -150, -150), plus(centre, 150, 150)]);
    ok(await page.isInView([0, 0]) && await page.isInView([150, 150]));
  });

  it('scrolls the page on a swipe over a frame that is all in view', async () => {
    await open('patch', {...PHONE, height: 500});
    await page.click('#fit');
    const [corner, centre] = [await page.run(() => corner), await page.centre('#canvas')];
    await page.touch([centre, plus(centre, 0, -200)]);
    notEqual(await page.run(() => scrollY), 0);
    near(await page.run(() => corner), corner, 50);
  });

  it('draws a mesh on its edges, and a dense one with no path', async () => {
    await open('tiny');
    await page.click('#expected', '#fit');
    equal(await page.changedBy('#mesh', [[4, 6], [6, 2]], 0), 1);
    equal(await page.changedBy('#mesh', [[5, 6], [2, 2]], 0), 0);
    await open('patch');
    await page.click('#fit');
    await page.run(() => void (pen.lineTo = () => window.hasStroked = true));
    ok(await page.changedBy('#mesh', [[300, 220], [320, 240], [340, 260]], 3) > 0);
    equal(await page.run(() => window.hasStroked), undefined);
  });

  it('has a dot for each of a 2x screen, and points at the same pixel there', async () => {
    await open('patch', {...DESKTOP, deviceScaleFactor: 2});
    const box = await page.box('#canvas');
    near(await page.run(() => [canvas.width, canvas.height]), [2 * box.width, 2 * box.height]);
    await page.hover(await page.placeOf([529.5, 119.5], 3));
    equal(await page.text('#pixel'), 'Pixel (529, 119): wrong');
  });

  it('shows "cannot tell" as no pass, with no pixel wrong', async () => {
    await open('undecided');
    match(await page.text('header'), /^cannot tell: .*This is not a pass/);
    match(await page.text('#levels'), /^Levels off Not counted 1 [1-9]/);
    match(await page.text('#pixel'), /differs, but is not counted/);
    equal((await page.colors(2))[RED], undefined);
    ok(await page.run(() => errorBox.w > 0));
    await open('patch');
    ok(!(await page.text('header')).includes('not a pass'));
  });

  it('gives each outcome enough contrast, light or dark', async () => {
    for (const value of ['dark', 'light']) {
      await page.send('Emulation.setEmulatedMedia', {features: [{name: 'prefers-color-scheme', value}]});
      for (const name of ['upright', 'tiny', 'black']) {
        await open(name);
        ok(await page.contrast('h1 span') >= 4.5, `${name}, ${value}`);
      }
    }
  });
});

// The tips of the page's arrows, which are the fitted vertices, and a point on each shaft.
function arrowEnds() {
  return page.run(() => [1, 0.5].map(part => Array.from({length: arrows.length / 4}, (_, i) =>
      [0, 1].map(axis => arrows[4 * i + axis] * (1 - part) + arrows[4 * i + 2 + axis] * part))));
}
