// The page under test, and files made by the native `callout-kit`.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

function given(name) {
  if (!process.env[name]) throw new Error(`${name} is not set: run cargo xtask test browser`);
  return process.env[name];
}

export const PAGE = given("CALLOUT_PAGE");

const folder = mkdtempSync(join(tmpdir(), "Zoë's games "));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** A path in a folder that goes when the tests end. */
export function scratch(...names) {
  return join(folder, ...names);
}

/** One of the first release's files. */
export function fixture(name) {
  return fileURLToPath(new URL(`../../tests/fixtures/v1/${name}`, import.meta.url));
}

export function kit(...words) {
  return execFileSync(given("CALLOUT_KIT"), words, { encoding: "utf8", cwd: folder });
}

export function inspect(path) {
  return JSON.parse(kit("inspect", "--json", path));
}

/** A careful season as far as `stop`, as a save. */
export function saveAt(stop) {
  kit("simulate", "--bot=careful", "--seed=1", `--stop-at=${stop}`, `--save=${stop}.save`);
  return scratch(`${stop}.save`);
}
