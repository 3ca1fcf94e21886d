// Chromium, and a server on loopback.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["google-chrome", "chromium", "chromium-browser"];

/** `CHROMIUM` names the browser, if it is not on the path. */
export function launchOptions() {
  const folders = process.env.PATH.split(delimiter);
  const paths = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!executablePath) throw new Error(`none of ${NAMES.join(", ")} is here; set CHROMIUM`);
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

export function launch() {
  return chromium.launch(launchOptions());
}

/** Serves a page and returns its address, or that of `around`, some HTML that frames it. */
export async function serve(page, around) {
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", "text/html").end(url === "/" ? around : readFileSync(page));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/${around ? "" : "callout.html"}`;
}
