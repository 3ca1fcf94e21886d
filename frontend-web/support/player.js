// Somebody at the page, who knows only what a screen reader would be told.
//
// The page's clock stands still except when they wait, so no test depends on the machine's speed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";
import { PAGE, scratch } from "./kit.js";

export const FROM_DISK = pathToFileURL(PAGE).href;
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
/** The longest step of time that the game counts in full. */
const STEP_MS = 250;
const PATIENCE_STEPS = 2_000;
const NOON = new Date("2028-03-01T12:00:00Z");

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** Storage of its own and a stopped clock, until the test ends. */
export async function profile(test, options = {}) {
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  test.after(() => context.close());
  return stopClock(context);
}

export async function stopClock(context) {
  context.setDefaultTimeout(120_000);
  await context.clock.install({ time: new Date(NOON - 600_000) });
  await context.clock.pauseAt(NOON);
  return context;
}

export class Player {
  requests = [];
  errors = [];

  static async open(context, address = FROM_DISK) {
    const player = Object.assign(new Player(), { page: await context.newPage() });
    player.page.on("request", (request) => player.requests.push(request.url()));
    player.page.on("pageerror", (error) => player.errors.push(String(error)));
    player.page.on("console", (it) => it.type() === "error" && player.errors.push(it.text()));
    await player.page.goto(address);
    player.frame = player.page.frames().at(-1);
    return player.started();
  }

  async started() {
    await this.frame.waitForSelector("#picture:focus, #fault:not([hidden])");
    await this.wait();
    return this;
  }

  /** Lets time pass, a frame to a step. */
  async wait(steps = 2) {
    for (let step = 0; step < steps; step++) await this.page.clock.fastForward(STEP_MS);
    assert.deepEqual(this.errors, []);
  }

  async read(part = "#transcript") {
    return (await this.frame.evaluate((it) => document.querySelector(it).textContent, part)).trim();
  }

  async says(words) {
    const text = await this.read();
    return typeof words === "string" ? text.includes(words) : words.test(text);
  }

  /** Does `act` until the screen says `words`. */
  async until(words, act = () => this.wait(1), patience = PATIENCE_STEPS) {
    for (let step = 0; !(await this.says(words)); step++) {
      if (step === patience) assert.fail(`${words} is not in: ${await this.read()}`);
      await act();
    }
  }

  /** Waits for `words`, for less long than the title waits to be left alone. */
  sees(words) {
    return this.until(words, undefined, 100);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait();
    }
  }

  /** The middle of the first line that has `words`. */
  async find(words) {
    await this.sees(words);
    const box = await this.frame
      .locator("#transcript span")
      .filter({
        hasText: typeof words === "string" ? new RegExp(words.replace(/\W/g, "\\$&")) : words,
      })
      .first()
      .boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** The middle of the control that has the focus. */
  focus() {
    return this.frame.evaluate(() => {
      const { x, y, width, height } = document.querySelector("#focus").getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  }

  async click(...labels) {
    for (const label of labels) {
      await this.page.mouse.click(...(await this.find(label)));
      await this.wait();
    }
  }

  /** Taps the controls around the picture, by their names. */
  async tap(...names) {
    for (const name of names) {
      const box = await this.page.locator(`.controls [aria-label="${name}"]`).boundingBox();
      await this.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await this.wait();
    }
  }

  async drop(path) {
    const file = [basename(path), readFileSync(path).toString("base64")];
    await this.page.evaluate(async ([name, text]) => {
      const dataTransfer = new DataTransfer();
      const file = new File([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))], name);
      dataTransfer.items.add(file);
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      // The page began reading it first.
      await file.arrayBuffer();
    }, file);
    await this.wait();
  }

  /** Takes this row of Export save, from the title or the pause menu, and returns the file. */
  async export(row = "For a computer") {
    if (!(await this.says("Export save"))) await this.click("More");
    await this.click("Export save");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(row)]);
    const path = scratch(crypto.randomUUID(), download.suggestedFilename());
    await download.saveAs(path);
    await this.press("Escape");
    return path;
  }

  /** Waits until every transaction that the page has begun is over, and any that follows from one. */
  async settle() {
    await this.page.evaluate(async () => {
      for (const { name } of [...(await indexedDB.databases()), ...(await indexedDB.databases())]) {
        const answer = (request) =>
          new Promise((resolve) => {
            request.onsuccess = () => resolve(request.result);
          });
        const database = await answer(indexedDB.open(name));
        await answer(database.transaction("files").objectStore("files").count());
        database.close();
      }
    });
  }
}
