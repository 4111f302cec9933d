#!/usr/bin/env node
// Measures what sync costs, in Chromium against real binaries on loopback. Needs `npm ci` and Linux.
//
//   scripts/bench/sync.js target/release/puzzlebox [ANOTHER_RELEASE...]
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { browserPath, chromiumFlags } from "../../end2end/support/programs.js";
import { Server } from "../../end2end/support/server.js";
import { longGame } from "./sync/long-game.js";
import { manyResults } from "./sync/many-results.js";
import { meter } from "./sync/meter.js";

if (process.argv.length < 3) {
  console.error("usage: scripts/bench/sync.js BINARY...");
  process.exit(2);
}

const browser = await chromium.launch({ executablePath: browserPath("chromium"), args: chromiumFlags });
try {
  for (const program of process.argv.slice(2)) {
    console.log(program);
    for (const measure of [longGame(1), longGame(5), manyResults]) {
      const server = await new Server(resolve(program)).start();
      const wire = await meter(server.port);
      const context = await browser.newContext({ baseURL: wire.url, serviceWorkers: "block" });
      try {
        await measure(await context.newPage(), wire, server);
      } finally {
        await context.close();
        wire.close();
        await server.remove();
      }
    }
  }
} finally {
  await browser.close();
}
