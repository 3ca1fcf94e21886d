// Saves outlast whatever a browser does, and move to and from the other devices.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { launchOptions, serve } from "../support/browser.js";
import { fixture, inspect, kit, PAGE, saveAt, scratch } from "../support/kit.js";
import { FROM_DISK, Player, profile, stopClock } from "../support/player.js";

// It throws nothing, so no tip holds it still.
const STORM = fixture("storm.save");
const LOOPBACK = await serve(PAGE);

async function inStorm(context, address) {
  const player = await Player.open(context, address);
  await player.drop(STORM);
  await player.click("Resume");
  return player;
}

async function hashOf(player) {
  return inspect(await player.export()).hash;
}

for (const [place, address] of Object.entries({ disk: FROM_DISK, loopback: LOOPBACK })) {
  test(`a reload or a closed tab loses nothing of a storm, from ${place}`, async (t) => {
    const context = await profile(t);
    const witness = await inStorm(await profile(t), address);
    await witness.press("p");
    const expected = await hashOf(witness);
    assert.notEqual(expected, inspect(STORM).hash);

    const player = await inStorm(context, address);
    await player.page.reload();
    await player.started();
    assert.equal(await hashOf(player), expected);

    await witness.click("Resume");
    await witness.press("p");
    await player.press("Escape");
    await player.click("Continue", "Resume");
    await player.page.close({ runBeforeUnload: true });
    const next = await Player.open(context, address);
    assert.equal(await hashOf(next), await hashOf(witness));
  });
}

test("a crash costs only the last few seconds", async (t) => {
  const context = await profile(t);
  const player = await inStorm(context, LOOPBACK);
  await player.wait(16);
  await player.settle();
  const session = await context.newCDPSession(player.page);
  session.send("Page.crash").catch(() => {});
  await player.page.waitForEvent("crash");
  await player.page.close();

  const next = await Player.open(context, LOOPBACK);
  assert.notEqual(await hashOf(next), inspect(STORM).hash);
  await next.press("Escape");
  await next.click("Continue");
  await next.sees("Paused");
});

test("a second tab takes over, and the first can take the game back", async (t) => {
  const context = await profile(t);
  const first = await inStorm(context);
  await first.press("p");
  await first.settle();
  const second = await Player.open(context);
  await first.sees("open in another tab");
  await second.click("Continue", "Resume");
  await second.press("p");
  const latest = await hashOf(second);
  await second.settle();

  await Promise.all([first.page.waitForEvent("load"), first.page.keyboard.press("Enter")]);
  await first.started();
  assert.equal(await hashOf(first), latest);
  await second.sees("open in another tab");
});

test("a tab that has not heard of another still cannot write over it", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const stale = await Player.open(context);
  const fresh = await Player.open(context);
  await fresh.drop(STORM);
  await fresh.settle();
  await stale.click("New season", "Start");
  await stale.sees("open in another tab");
  await stale.page.close({ runBeforeUnload: true });
  assert.equal(await hashOf(await Player.open(context)), inspect(STORM).hash);
});

test("full storage gets a notice, play goes on, and saving catches up", async (t) => {
  // A private profile keeps its database in memory, which no quota reaches.
  const options = { ...launchOptions(), viewport: { width: 640, height: 360 } };
  const context = await stopClock(
    await chromium.launchPersistentContext(scratch("profile"), options),
  );
  t.after(() => context.close());
  const session = await context.newCDPSession(context.pages()[0]);
  const origin = new URL(LOOPBACK).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });

  const player = await Player.open(context, LOOPBACK);
  await player.drop(STORM);
  await player.sees("storage is full");
  await player.click("OK", "Resume");
  await player.wait(16);
  await player.press("p");
  const unsaved = await hashOf(player);
  assert.notEqual(unsaved, inspect(STORM).hash);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await player.until("Saving works again");
  await player.page.reload();
  assert.equal(await hashOf(await player.started()), unsaved);
});

test("blocked storage gets a notice, and a season can still be played and exported", async (t) => {
  const context = await profile(t);
  // A frame without `allow-same-origin` is refused all storage, as a blocked site is.
  const player = await Player.open(
    context,
    await serve(
      PAGE,
      `<iframe sandbox="allow-scripts allow-downloads" src="/callout.html" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`,
    ),
  );
  await player.sees("blocking storage");
  await player.click("OK", "New season", "Start");
  await player.press("p");
  assert.equal(inspect(await player.export()).day, 1);
});

test("persistence is asked for, and a refusal is mentioned once", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.wasAsked = true;
      return false;
    };
  });
  const player = await Player.open(context);
  await player.drop(saveAt("town"));
  await player.sees("A private window forgets it");
  await player.settle();
  assert.ok(await player.page.evaluate(() => window.wasAsked));
  await player.page.reload();
  await (await player.started()).click("Continue");
  assert.ok(!(await player.says("private window")));
});

test("a save goes out as the desktop's file and the handheld's UF2, and comes in as either", async (t) => {
  const storm = saveAt("storm");
  const player = await Player.open(await profile(t));
  await player.click("More");
  const [chooser] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.click("Open a file"),
  ]);
  await chooser.setFiles(storm);
  await player.sees("Paused");
  assert.deepEqual(readFileSync(await player.export()), readFileSync(storm));
  const uf2 = await player.export("For a handheld");
  kit("uf2", storm, "-o", "storm.uf2");
  assert.deepEqual(readFileSync(uf2), readFileSync(scratch("storm.uf2")));

  const other = await Player.open(await profile(t));
  await other.drop(uf2);
  assert.equal(await hashOf(other), inspect(storm).hash);
});
