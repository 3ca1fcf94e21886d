// Packs, replays and pages of other campaigns.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fixture, inspect, kit, PAGE, scratch } from "../support/kit.js";
import { Player, profile } from "../support/player.js";

const TITLE = "</script><b>Sly & co";

kit("init", "sly");
const about = readFileSync(scratch("sly/campaign.toml"), "utf8");
writeFileSync(scratch("sly/campaign.toml"), about.replace(/^title = .*/m, `title = "${TITLE}"`));

test("a dropped pack is played, listed and remembered", async (t) => {
  kit("build", "--content=sly", "-o", "sly.pack");
  const player = await Player.open(await profile(t));
  await player.drop(scratch("sly.pack"));
  await player.sees(TITLE);
  await player.settle();
  await player.page.reload();
  await (await player.started()).sees(TITLE);
  await player.click("More", "Campaigns", "Gannet Bay");
  await player.sees("New season");
  assert.ok(!(await player.says(TITLE)));
});

test("a campaign's own page keeps its title as text, and its saves apart", async (t) => {
  kit("html", "--content=sly", "--player", PAGE, "-o", "index.html");
  const context = await profile(t);
  await (await Player.open(context)).click("New season", "Start");
  const player = await Player.open(context, pathToFileURL(scratch("index.html")).href);
  await player.sees(TITLE);
  assert.equal(await player.page.title(), TITLE);
  assert.equal(await player.page.locator("b").count(), 0);
  assert.ok(!(await player.says("Continue")));
});

test("a bad file is named with its cause", async (t) => {
  const player = await Player.open(await profile(t));
  writeFileSync(scratch("cat.png"), "meow");
  await player.drop(scratch("cat.png"));
  await player.sees("cat.png: it is not a Callout file");
  writeFileSync(scratch("torn.save"), readFileSync(fixture("storm.save")).subarray(0, 99));
  await player.drop(scratch("torn.save"));
  await player.sees("torn.save: it is truncated");
});

test("the first release's saves and replays open", async (t) => {
  const player = await Player.open(await profile(t));
  await player.drop(fixture("storm.save"));
  assert.equal(inspect(await player.export()).hash, inspect(fixture("storm.save")).hash);
  await player.drop(fixture("endings/kerb.replay"));
  await player.sees("Stop watching");
});

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** `replay` with one more step, a check for the state hash 0. Failing it names the real hash. */
function withFalseCheck(replay) {
  const [header, payload, check] = [replay.subarray(0, 14), replay.subarray(14), [2, 0]];
  const varint = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >> 7)]);
  // The steps come last, after their length.
  for (let at = 0; at < payload.length; at++) {
    for (const width of [2, 3]) {
      const length = payload.length - at - width;
      if (!payload.subarray(at, at + width).equals(Buffer.from(varint(length)))) continue;
      const steps = [...varint(length + check.length), ...payload.subarray(at + width), ...check];
      const file = Buffer.concat([header, payload.subarray(0, at), Buffer.from(steps)]);
      file.writeUInt32LE(file.length - header.length, 10);
      file.writeUInt32LE(crc32(file.subarray(8)), 4);
      return file;
    }
  }
}

test("a season's replay reaches the hash that it does natively", async (t) => {
  const native = JSON.parse(
    kit("simulate", "--bot=civic", "--seed=7", "--json", "--record=a.replay"),
  );
  const player = await Player.open(await profile(t));
  await player.drop(scratch("a.replay"));
  await player.sees("Stop watching");
  writeFileSync(scratch("b.replay"), withFalseCheck(readFileSync(scratch("a.replay"))));
  await player.drop(scratch("b.replay"));
  await player.sees(`on day ${native.day}: the state hash is ${native.hash}, and was 00000000`);
});
