// Reads and works a report's page. A point is in the frame's pixels, and a place is on the screen.
import {Tab} from './chromium.mjs';

export class Reader extends Tab {
  /** What an element shows, on one line. */
  text(selector) {
    return this.run(it => document.querySelector(it).innerText.replace(/\s+/g, ' ').trim(), selector);
  }

  box(selector) {
    return this.run(it => document.querySelector(it).getBoundingClientRect().toJSON(), selector);
  }

  async centre(selector) {
    const {x, y, width, height} = await this.box(selector);
    return [x + width / 2, y + height / 2];
  }

  async click(...selectors) {
    for (const selector of selectors) await this.drag(await this.centre(selector));
  }

  select(backdrop) {
    return this.run(value => {
      byId('backdrop').value = value;
      byId('backdrop').dispatchEvent(new Event('input'));
    }, backdrop);
  }

  placeOf(point, pane = 0) {
    return this.run((point, pane) => {
      const box = canvas.getBoundingClientRect();
      const [x, y] = inPane(point);
      return [box.x + (panes()[pane].x + x) / devicePixelRatio, box.y + (panes()[pane].y + y) / devicePixelRatio];
    }, point, pane);
  }

  /** The canvas's red, green and blue at a point. */
  colorAt(point, pane = 0) {
    return this.run((point, pane) => {
      const [x, y] = inPane(point);
      return pen.getImageData(panes()[pane].x + x, panes()[pane].y + y, 1, 1).data.slice(0, 3).join();
    }, point, pane);
  }

  isInView(point) {
    return this.run(it => inPane(it).every((value, axis) => value >= 0 && value <= paneSize()[axis]), point);
  }

  /** How many of a pane's dots have each colour. */
  colors(pane = 0) {
    return this.run(pane => {
      const {x, y, w, h} = panes()[pane];
      const bytes = pen.getImageData(x, y, w, h).data;
      const counts = new Map();
      for (let at = 0; at < bytes.length; at += 4) {
        const color = `${bytes[at]},${bytes[at + 1]},${bytes[at + 2]}`;
        counts.set(color, (counts.get(color) ?? 0) + 1);
      }
      return Object.fromEntries(counts);
    }, pane);
  }

  /** The share of some points at which a checkbox changes a pane. */
  async changedBy(checkbox, points, pane) {
    const read = () => Promise.all(points.map(point => this.colorAt(point, pane)));
    const before = await read();
    await this.click(checkbox);
    const after = await read();
    await this.click(checkbox);
    return after.filter((color, i) => color !== before[i]).length / points.length;
  }

  /** The elements that reach past the screen's edge, or whose text is wider than they are. */
  clipped() {
    return this.run(screenWidth => [...document.body.querySelectorAll(':not(#split, #stage)')]
        .filter(it => it.checkVisibility())
        .filter(it => it.getBoundingClientRect().right > screenWidth || it.scrollWidth > it.clientWidth + 1)
        .map(it => it.outerHTML.slice(0, 60)), this.screen.width);
  }

  /** WCAG's ratio for an element's text on the page's background. */
  contrast(selector) {
    return this.run(it => {
      document.body.style.background = 'Canvas';
      const linear = level => level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
      const light = color => {
        const [r, g, b] = color.match(/\d+/g).map(byte => linear(byte / 255));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      const text = light(getComputedStyle(document.querySelector(it)).color);
      const page = light(getComputedStyle(document.body).backgroundColor);
      return Math.max(text / page, page / text);
    }, selector);
  }
}
