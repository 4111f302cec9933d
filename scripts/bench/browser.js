#!/usr/bin/env node
// Measures the app in Chromium against the real binary on loopback. Needs `npm ci` and a build.
//
//   PUZZLEBOX_BINARY=target/release/puzzlebox scripts/bench/browser.js [MEASURE...]
//
// With PUZZLEBOX_RELEASED, the first release's binary takes its turn before each measure that it can do.
import { chromium } from "@playwright/test";
import { binary, browserPath, chromiumFlags } from "../../end2end/support/programs.js";
import { Server } from "../../end2end/support/server.js";
import { download } from "./browser/download.js";
import * as input from "./browser/input.js";
import { lighthouse } from "./browser/lighthouse.js";
import { memory } from "./browser/memory.js";

const MEASURES = { download, lighthouse, ...input, memory };
const COMPARED = ["download", "lighthouse", "mines", "swap", "slide"];

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = asked.find((name) => !(name in MEASURES));
if (unknown) {
  console.error(`There is no measure called ${unknown}. Choose from: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(2);
}

/**
 * @param {string} program
 * @param {(page: import("@playwright/test").Page) => Promise<void>} measure
 */
async function run(program, measure) {
  const server = await new Server(program).start();
  const browser = await chromium.launch({ executablePath: browserPath("chromium"), args: chromiumFlags });
  try {
    await measure(await browser.newPage({ baseURL: server.url, viewport: { width: 844, height: 700 }, serviceWorkers: "block" }));
  } finally {
    await browser.close();
    await server.remove();
  }
}

const released = process.env.PUZZLEBOX_RELEASED;
for (const name of asked) {
  const measure = MEASURES[/** @type {keyof typeof MEASURES} */ (name)];
  if (released && COMPARED.includes(name)) {
    console.log("The released build:");
    await run(released, measure);
    console.log("This build:");
  }
  await run(binary, measure);
}
