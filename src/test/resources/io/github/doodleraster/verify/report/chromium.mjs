// One tab of headless Chromium, driven through a pipe, so that its input is as real as a person's.
import {spawn} from 'node:child_process';
import {EventEmitter, once} from 'node:events';
import {pathToFileURL} from 'node:url';

export const DESKTOP = {width: 1280, height: 800, deviceScaleFactor: 1, mobile: false};
export const PHONE = {width: 360, height: 740, deviceScaleFactor: 2, mobile: true};
const SHIFT = 8;

export class Tab {
  /** What the pages have thrown. */
  errors = [];
  screen;
  #messages = new EventEmitter().setMaxListeners(0);
  #lastId = 0;
  #browser;
  #sessionId;

  /** Starts a browser that can resolve no host, and that loads a page afresh on Back. */
  async start(program, profile) {
    this.#browser = spawn(program, [
      '--headless', '--remote-debugging-pipe', '--disable-gpu', '--no-first-run', `--user-data-dir=${profile}`,
      '--disable-background-networking', '--disable-component-update', '--disable-sync',
      '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND', '--disable-back-forward-cache',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), // As root it will not start with one.
    ], {stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe']});
    let unread = '';
    this.#browser.stdio[4].setEncoding('utf8').on('data', text => {
      const parts = (unread + text).split('\0');
      unread = parts.pop();
      parts.map(part => JSON.parse(part)).forEach(it => this.#messages.emit(`${it.id ?? it.method}`, it));
    });
    this.#messages.on('Runtime.exceptionThrown', it => this.errors.push(it.params.exceptionDetails));
    const {targetId} = await this.send('Target.createTarget', {url: 'about:blank'});
    this.#sessionId = (await this.send('Target.attachToTarget', {targetId, flatten: true})).sessionId;
    await this.send('Page.enable');
    await this.send('Runtime.enable');
  }

  async stop() {
    this.#sessionId = undefined;
    this.send('Browser.close');
    await once(this.#browser, 'close');
  }

  /** Calls a method of the DevTools protocol. */
  async send(method, params) {
    const id = ++this.#lastId;
    this.#browser.stdio[3].write(JSON.stringify({id, method, params, sessionId: this.#sessionId}) + '\0');
    const [{result, error}] = await once(this.#messages, `${id}`);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  /** Runs a function in the page, and gives what it returns. */
  async run(action, ...values) {
    const expression = `(${action})(...${JSON.stringify(values)})`;
    const {result, exceptionDetails} =
        await this.send('Runtime.evaluate', {expression, awaitPromise: true, returnByValue: true});
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  async open(file, screen = DESKTOP) {
    this.screen = screen;
    await this.send('Emulation.setDeviceMetricsOverride', screen);
    await this.send('Emulation.setTouchEmulationEnabled', {enabled: screen.mobile});
    await this.#load('Page.navigate', {url: pathToFileURL(file).href});
  }

  async back() {
    const {currentIndex, entries} = await this.send('Page.getNavigationHistory');
    await this.#load('Page.navigateToHistoryEntry', {entryId: entries[currentIndex - 1].id});
  }

  async #load(method, params) {
    await Promise.all([once(this.#messages, 'Page.loadEventFired'), this.send(method, params)]);
    await this.run(() => ready);
    await this.#settle();
  }

  #settle() {
    return this.run(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  hover([x, y]) {
    return this.send('Input.dispatchMouseEvent', {type: 'mouseMoved', x, y});
  }

  /** Presses the mouse's button at the first place, and lets go at the last. One place is a click. */
  async drag(...path) {
    const mouse = (type, [x, y]) =>
        this.send('Input.dispatchMouseEvent', {type, x, y, button: 'left', clickCount: 1});
    await this.hover(path[0]);
    await mouse('mousePressed', path[0]);
    for (const place of path.slice(1)) await mouse('mouseMoved', place);
    await mouse('mouseReleased', path.at(-1));
  }

  async wheel([x, y], deltaY) {
    await this.send('Input.dispatchMouseEvent', {type: 'mouseWheel', x, y, deltaX: 0, deltaY});
    await this.#settle();
  }

  /** Moves fingers together, each from its first place to its second. */
  async touch(...fingers) {
    for (let i = 0; i <= 5; i++) {
      const touchPoints = fingers.map(([from, to], id) =>
          ({id, x: from[0] + (to[0] - from[0]) * i / 5, y: from[1] + (to[1] - from[1]) * i / 5}));
      await this.send('Input.dispatchTouchEvent', {type: i ? 'touchMove' : 'touchStart', touchPoints});
    }
    await this.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
    await this.#settle();
  }

  async press(key, {shift = false} = {}) {
    for (const type of ['keyDown', 'keyUp']) {
      await this.send('Input.dispatchKeyEvent', {type, key, modifiers: shift ? SHIFT : 0});
    }
  }
}
