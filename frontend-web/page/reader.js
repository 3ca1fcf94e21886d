// Gives a screen reader the whole screen, the control with the focus, and whatever text is new.

import { element } from "./page.js";

/** Reading costs a drawing of the screen, so a moving one is read only this often. */
const READ_MS = 200;
const LOGGED = 10;

/**
 * Puts an element over its pixels.
 * @param {HTMLElement} unseen
 * @param {Place} place
 * @param {[number, number]} size
 */
function lay(unseen, place, size) {
  const [left, top, width, height] = place.map((it, at) => `${(100 * it) / size[at % 2]}%`);
  Object.assign(unseen.style, { left, top, width, height });
}

export class Reader {
  #transcript = element("#transcript", HTMLElement);
  #focus = element("#focus", HTMLElement);
  #news = element("#news", HTMLElement);
  #ask;
  #timer = 0;
  #shown = "";
  /** @type {string[]} */
  #before = [];
  /** @type {string[]} */
  #told = [];

  /** @param {() => void} ask has the game answer with `hear` */
  constructor(ask) {
    this.#ask = ask;
  }

  /** Notes that the picture has changed. */
  stale() {
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.#ask();
    }, READ_MS);
  }

  /**
   * @param {{ lines: Line[], focus: Place | null }} reading
   * @param {[number, number]} size
   */
  hear({ lines, focus }, size) {
    lay(this.#focus, focus ?? [0, 0, 1, 1], size);
    this.#transcribe(lines, size);
    const focused = lines.filter((line) => line.focused).map((line) => line.text);
    if (this.#focus.textContent !== focused.join(" ")) this.#focus.textContent = focused.join(" ");

    // Text that is still being typed out or counted up is news only once it stands.
    const texts = lines.map((line) => line.text);
    const standing = texts.filter((text) => this.#before.includes(text));
    const news = standing.filter((text) => !this.#told.includes(text) && !focused.includes(text));
    if (news.some((text) => /\p{L}/u.test(text))) {
      this.#news.append(
        Object.assign(document.createElement("p"), { textContent: news.join(" ") }),
      );
      if (this.#news.childElementCount > LOGGED) this.#news.firstElementChild?.remove();
    }
    [this.#before, this.#told] = [texts, standing];
    if (standing.length < texts.length) this.stale();
  }

  /**
   * @param {Line[]} lines
   * @param {[number, number]} size
   */
  #transcribe(lines, size) {
    const shown = JSON.stringify([lines, size]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const spans = lines.map(({ text, place }) => {
      const span = Object.assign(document.createElement("span"), { textContent: `${text} ` });
      lay(span, place, size);
      return span;
    });
    this.#transcript.replaceChildren(...spans);
  }
}
