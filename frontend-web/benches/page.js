// The page's size, its time to the title, and its frame rate in the worst storm.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launch } from "../support/browser.js";
import { PAGE } from "../support/kit.js";

const STARTS = 5;
const THROTTLE = 4;
const MEASURED_MS = 8_000;
const STEP_MS = 250;
const SCREENS = {
  "1280×720": { viewport: { width: 1280, height: 720 } },
  "a phone": {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
  },
};

const browser = await launch();

/** Opens the page, and notes when each picture is shown and how long each frame's work takes. */
async function open(options) {
  const page = await browser.newPage(options);
  await page.addInitScript(() => {
    Object.assign(window, { shown: [], work: [] });
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...all) {
      putImageData.apply(this, all);
      window.shown.push(performance.now());
    };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) =>
      request(() => {
        const began = performance.now();
        frame();
        window.work.push(performance.now() - began);
      });
  });
  await page.goto(pathToFileURL(PAGE).href);
  await page.waitForSelector("#transcript span", { state: "attached" });
  return page;
}

function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

const bytes = readFileSync(PAGE);
console.log(`size: ${bytes.length >> 10} KiB, ${gzipSync(bytes).length >> 10} KiB with gzip`);

const starts = [];
while (starts.length < STARTS) {
  const page = await open(SCREENS["1280×720"]);
  starts.push(await page.evaluate(() => window.shown[0]));
  await page.close();
}
console.log(`title: ${percentile(starts, 0.5).toFixed(0)} ms, the median of ${STARTS}`);

for (const [name, options] of Object.entries(SCREENS)) {
  const page = await open(options);
  await page.setInputFiles("#chooser", process.env.CALLOUT_STORM);
  await page.getByText("Paused").first().waitFor({ state: "attached" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  await page.keyboard.press("Enter");
  await page.waitForTimeout(1_000);
  await page.evaluate(() => Object.assign(window, { shown: [], work: [] }) && null);
  // The rigger paces up and down, or a tip would hold the storm still.
  for (let step = 0; step < MEASURED_MS / STEP_MS; step++) {
    await page.keyboard.press(step % 2 ? "ArrowLeft" : "ArrowRight", { delay: STEP_MS });
  }
  const { shown, work } = await page.evaluate(() => ({ shown: window.shown, work: window.work }));
  const rate = (1_000 * (shown.length - 1)) / (shown.at(-1) - shown[0]);
  const [usual, slow] = [0.5, 0.99].map((share) => percentile(work, share).toFixed(1));
  console.log(
    `storm on ${name}, throttled ${THROTTLE}×: ${rate.toFixed(1)} frames a second; a frame takes ${usual} ms, and 1 in 100 over ${slow}`,
  );
  await page.close();
}
await browser.close();
