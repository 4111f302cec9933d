#!/usr/bin/env node
// Measures the app in Chromium against the real binary on loopback. Needs `npm ci` and a build.
//
//   PUZZLEBOX_BINARY=target/release/puzzlebox scripts/bench/browser.js [download] [lighthouse] [input] [memory]
import { chromium } from "@playwright/test";
import { browserPath, chromiumFlags } from "../../end2end/support/programs.js";
import { Server } from "../../end2end/support/server.js";
import { download } from "./browser/download.js";
import { input } from "./browser/input.js";
import { lighthouse } from "./browser/lighthouse.js";
import { memory } from "./browser/memory.js";

const MEASURES = { download, lighthouse, input, memory };

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = asked.find((name) => !(name in MEASURES));
if (unknown) {
  console.error(`There is no measure called ${unknown}. Choose from: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(2);
}

const server = await new Server().start();
const browser = await chromium.launch({ executablePath: browserPath("chromium"), args: chromiumFlags });
try {
  for (const [, measure] of Object.entries(MEASURES).filter(([name]) => asked.includes(name))) {
    const context = await browser.newContext({ baseURL: server.url, viewport: { width: 844, height: 700 }, serviceWorkers: "block" });
    await measure(await context.newPage());
    await context.close();
  }
} finally {
  await browser.close();
  await server.remove();
}
