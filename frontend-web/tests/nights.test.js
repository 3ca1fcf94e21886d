// A whole night with each device. It is the first release's first, whose yard will never change.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../support/browser.js";
import { fixture, PAGE } from "../support/kit.js";
import { PHONE, Player, profile } from "../support/player.js";

const LINE = ["Back door eave", "Steel post", "Timber post"];
const WAYS = ["Right", "Down", "Left", "Up"];

async function firstMorning(context, address) {
  const player = await Player.open(context, address);
  await player.drop(fixture("desktop/data/slot-1/mornings/day-01.save"));
  return player;
}

/** Ties the line with a d-pad, trying each way from each anchor, and returns where its corners are. */
async function tie(player, move, confirm) {
  const [left, corners, tries] = [new Set(LINE), [], new Map()];
  for (let moves = 0; left.size > 0; moves++) {
    assert.ok(moves < 100, `${[...left]} cannot be reached`);
    const [text, place] = [await player.read(), await player.focus()];
    const wanted = [...left].find((name) => text.includes(name));
    if (left.delete(wanted)) {
      corners.push(place);
      await confirm();
    }
    const tried = tries.get(String(place)) ?? tries.size;
    tries.set(String(place), tried + 1);
    await move(WAYS[tried % WAYS.length]);
  }
  return corners;
}

/** Stands in the storm, and then goes on through the papers to the next morning. */
async function seeItOut(player, next) {
  assert.ok(!(await player.says("Put it up")), await player.read());
  const goOn = async () => {
    await next();
    await player.wait(12);
  };
  await player.until("Invoice", goOn, 100);
  await player.until("Callout fee", goOn, 5);
  // This notice comes on the second morning.
  await player.until("A private window", goOn, 10);
}

async function withButtons(player, { move, confirm, turn }) {
  await player.until("Laundry eave", confirm, 20);
  await tie(player, move, confirm);
  await turn();
  assert.equal(await player.read("#focus"), "Put it up");
  await confirm();
  await seeItOut(player, confirm);
}

function keysOf(player) {
  return {
    move: (way) => player.press(`Arrow${way}`),
    confirm: () => player.press("Enter"),
    turn: () => player.press("c"),
  };
}

test("by keys, from a disk", async (t) => {
  const player = await firstMorning(await profile(t));
  await withButtons(player, keysOf(player));
});

test("by touch on a phone, from a server", async (t) => {
  // One display pixel to a CSS pixel spares a machine with no graphics card.
  const phone = await profile(t, { ...PHONE, deviceScaleFactor: 1 });
  const player = await firstMorning(phone, await serve(PAGE));
  await player.page.touchscreen.tap(...(await player.find("Skip")));
  await player.sees("at risk");
  await withButtons(player, {
    move: (way) => player.tap(way),
    confirm: () => player.tap("Confirm"),
    turn: () => player.tap("Second extra"),
  });
});

test("by mouse, from a server", async (t) => {
  // The rings have no words on them, so somebody else finds out where they are.
  const scout = await firstMorning(await profile(t));
  const { move, confirm } = keysOf(scout);
  await scout.until("Laundry eave", confirm, 20);
  const corners = await tie(scout, move, confirm);
  await scout.page.close();

  const player = await firstMorning(await profile(t), await serve(PAGE));
  await player.click("Skip", "Marj Petrakis", "Take the job");
  for (const corner of corners) await player.page.mouse.click(...corner);
  await player.click("Put it up");
  await seeItOut(player, async () => {
    if (await player.says("Enter")) await player.click("Enter");
  });
});
