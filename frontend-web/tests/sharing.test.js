// A run passes from one browser to another.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../support/browser.js";
import { PAGE, saveAt } from "../support/kit.js";
import { FROM_DISK, Player, profile } from "../support/player.js";

test("a practice night's link shows a friend what it earned, and a torn one says why not", async (t) => {
  const address = await serve(PAGE);
  const permissions = ["clipboard-read", "clipboard-write"];
  const player = await Player.open(await profile(t, { permissions }), address);
  await player.drop(saveAt("board"));
  // Reading a job's sheet puts it on the list for practice.
  await player.until("at risk", () => player.press("Escape").then(() => player.wait(4)), 9);
  await player.press("Enter", "p");
  await player.click("Save and leave", "More", "Practice");
  await player.press("Enter", "p");
  await player.click("Walk off", "Walk off");
  await player.until("Copy link", () => player.press("Enter"), 20);
  const [score] = (await player.read()).match(/Lost: \S+/);
  await player.click("Copy link");
  await player.sees("Copied");
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${address}#callout-run-`) && link.length < 200, link);

  const friend = await Player.open(await profile(t), link);
  await friend.sees(score);
  await friend.sees("not who played it");
  assert.equal(friend.page.url(), address);
  await friend.click("Watch", "Stop watching", "Beat it");
  await friend.sees("End practice");

  const other = await Player.open(
    await profile(t),
    `${FROM_DISK}#${link.split("#")[1].slice(0, -9)}`,
  );
  await other.sees("it is cut short");
  await other.click("OK", "More", "Shared runs", "Paste a code");
  await other.page.keyboard.insertText(`Try this: ${link}`);
  await other.page.locator("#ok").dispatchEvent("click");
  await other.sees(score);
  assert.ok(!(await other.says("Copy link")));
});
