// How the page behaves in a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../support/browser.js";
import { inspect, PAGE, saveAt } from "../support/kit.js";
import { FROM_DISK, PHONE, Player, profile } from "../support/player.js";

test("it makes no request, from a disk or from a server", async (t) => {
  for (const address of [FROM_DISK, await serve(PAGE)]) {
    const player = await Player.open(await profile(t), address);
    await player.click("New season", "Start");
    assert.deepEqual(player.requests, [address]);
  }
});

test("each game pixel is a whole block of the display's, at any density", async (t) => {
  for (const [width, height, density, scale] of [
    [1921, 971, 1, 2],
    [1537, 730, 1.25, 2],
    [1440, 789, 2, 4],
    [500, 1000, 1.5, 3],
  ]) {
    const context = await profile(t, { viewport: { width, height }, deviceScaleFactor: density });
    const { page } = await Player.open(context);
    const [pixels, rendering, ...box] = await page.locator("#picture").evaluate((canvas) => {
      const { x, y, width } = canvas.getBoundingClientRect();
      return [canvas.width, getComputedStyle(canvas).imageRendering, x, y, width];
    });
    const inDevice = box.map((it) => it * density);
    assert.ok(
      inDevice.every((it) => Math.abs(it - Math.round(it)) < 0.05),
      `${inDevice}`,
    );
    assert.deepEqual([Math.round(inDevice[2]), rendering], [pixels * scale, "pixelated"]);
  }
});

test("a phone has thumb-sized controls clear of the picture, whichever way up", async (t) => {
  const player = await Player.open(await profile(t, PHONE));
  for (const [width, height, shape] of [
    [390, 844, 1],
    [844, 390, 4 / 3],
    [320, 568, 1],
  ]) {
    await player.page.setViewportSize({ width, height });
    await player.page.screenshot();
    await player.wait();
    const picture = await player.page.locator("#picture").boundingBox();
    assert.ok(Math.abs(picture.width / picture.height - shape) < 0.01);
    assert.ok(picture.height > 0.9 * Math.min(width, height));
    const keys = await player.page.locator(".controls button").all();
    assert.equal(keys.length, 9);
    for (const { x, y, width: w, height: h } of await Promise.all(
      keys.map((it) => it.boundingBox()),
    )) {
      assert.ok(Math.min(w, h) >= 44 && x >= 0 && y >= 0 && x + w <= width && y + h <= height);
      assert.ok(
        y >= picture.y + picture.height || x + w <= picture.x || x >= picture.x + picture.width,
      );
    }
  }
});

test("a screen reader is told of the focus and of new text", async (t) => {
  const player = await Player.open(await profile(t));
  assert.equal(await player.read("#focus[role=status]"), "New season");
  await player.press("ArrowDown");
  assert.equal(await player.read("#focus"), "More");
  await player.press("Enter", "ArrowDown");
  await player.wait();
  assert.equal(await player.read("#focus"), "Best scores");
  const news = await player.read("#news[role=log] :last-child");
  assert.ok((await player.says(news)) && !news.includes("Campaigns"), news);
});

test("a gamepad plays, and unplugging it pauses a storm", async (t) => {
  const player = await Player.open(await profile(t));
  const plug = (pad, event) =>
    player.page.evaluate(
      ([pad, event]) => {
        navigator.getGamepads = () => [null, pad];
        if (event) dispatchEvent(new Event(event));
      },
      [pad, event],
    );
  await plug({ buttons: [], axes: [0, 0.9] }, "gamepadconnected");
  await plug({ buttons: [], axes: [0, 0] });
  await player.wait();
  assert.equal(await player.read("#focus"), "More");
  assert.ok(!(await player.says("Enter")));
  await player.drop(saveAt("storm"));
  await plug({ buttons: [{ pressed: true }], axes: [0, 0] });
  await player.wait(3);
  assert.ok(!(await player.says("Paused")));
  await plug(null, "gamepaddisconnected");
  await player.sees("Paused");
});

test("hiding the page pauses a storm, and a still screen then does no work", async (t) => {
  const player = await Player.open(await profile(t));
  await player.drop(saveAt("storm"));
  await player.click("Resume");
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await player.sees("Paused");
  const paused = inspect(await player.export()).hash;
  await player.wait(50);
  await player.page.evaluate(() => {
    window.calls = 0;
    for (const name of ["requestAnimationFrame", "setTimeout"]) {
      const real = window[name];
      window[name] = (...all) => ++window.calls && real(...all);
    }
  });
  await player.wait(20);
  assert.equal(await player.page.evaluate(() => window.calls), 0);
  assert.equal(inspect(await player.export()).hash, paused);
});

test("sound starts at the first gesture, and each buffer begins where the last ended", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    // The sound card keeps time with the page's stopped clock.
    Object.defineProperty(BaseAudioContext.prototype, "currentTime", {
      get: () => performance.now() / 1_000,
    });
    Object.defineProperty(BaseAudioContext.prototype, "state", { value: "running" });
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      const samples = this.buffer.getChannelData(0);
      window.heard.push([
        Math.round(when * this.buffer.sampleRate),
        samples.length,
        samples.some(Boolean),
      ]);
    };
  });
  const { page } = await Player.open(context);
  assert.deepEqual(await page.evaluate(() => window.heard), []);
  await page.keyboard.press("ArrowDown");
  for (let step = 0; step < 10; step++) await page.clock.fastForward(60);
  const heard = await page.evaluate(() => window.heard);
  assert.ok(heard.length > 9 && heard.slice(1).every(([, , isLoud]) => isLoud));
  assert.deepEqual(
    heard.slice(1).map(([start]) => start),
    heard.slice(0, -1).map(([start, length]) => start + length),
  );
});

test("the Fullscreen setting fills the screen", async (t) => {
  const player = await Player.open(await profile(t));
  await player.click("Settings");
  await player.press("ArrowUp", "Enter");
  await player.page.waitForSelector(":fullscreen");
  await player.sees("Fullscreen");
  await player.until(/On Fullscreen/, undefined, 20);
});

test("a tap opens the file chooser as the finger lifts, which is when a browser allows it", async (t) => {
  const context = await profile(t, PHONE);
  const player = await Player.open(context);
  await player.page.touchscreen.tap(...(await player.find("More")));
  await player.wait();
  const [x, y] = await player.find("Open a file");
  await player.page.evaluate(() => {
    HTMLInputElement.prototype.click = () => {
      window.openedBy = window.event?.type;
    };
  });
  await player.page.touchscreen.tap(x, y);
  assert.equal(await player.page.evaluate(() => window.openedBy), "touchend");
});
