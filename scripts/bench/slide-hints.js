#!/usr/bin/env node
// Measures the sliding puzzle's hint in Chromium: from the key to the frame that marks the tile.
//
// Needs `npm ci`, Chromium and a release build:
//   PUZZLEBOX_BINARY=target/release/puzzlebox scripts/bench/slide-hints.js
// The first hint of each row is asked in a new browser, so it includes fetching the solver and its tables.
import { chromium } from "@playwright/test";
import { browserPath, chromiumFlags } from "../../end2end/support/programs.js";
import { Server } from "../../end2end/support/server.js";
import { openSlide, shuffled } from "../../end2end/support/slide.js";
import { button } from "../../end2end/support/test.js";

const BOARDS = 10;
/** One of the 4x4 boards that take 80 moves, the most that any takes. */
const HARDEST = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1";

/** @typedef {{millis: number, moves: number, shortest: boolean}} Hint */

/**
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<Hint>}
 */
function timeHint(page) {
  return page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
    // A ranked game asks first. The time that a player takes to answer is left out.
    await frame();
    document.querySelector("dialog .primary")?.click();
    const asked = performance.now();
    while (!document.querySelector("[data-hint]") && performance.now() - asked < 10_000) await frame();
    const message = document.querySelector(".game-message").textContent;
    return { millis: performance.now() - asked, moves: Number(/takes (\d+)/.exec(message)?.[1]), shortest: message.includes("shortest") };
  });
}

/**
 * @param {string} name
 * @param {Hint[]} hints
 */
function report(name, hints) {
  const times = hints.map(({ millis }) => Math.round(millis));
  const sorted = [...times].sort((one, other) => one - other);
  const mean = hints.reduce((sum, { moves }) => sum + moves, 0) / hints.length;
  const proved = hints.filter(({ shortest }) => shortest).length;
  console.log(`${name}: first ${times[0]} ms, median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms (target: at most 1000); mean ${mean.toFixed(1)} moves, ${proved} of ${hints.length} proved shortest`);
  if (sorted.at(-1) > 1000) process.exitCode = 1;
}

const server = await new Server().start();
const browser = await chromium.launch({ executablePath: browserPath("chromium"), args: chromiumFlags });
const newPage = () => browser.newPage({ baseURL: server.url, serviceWorkers: "block", reducedMotion: "reduce" });
try {
  for (const side of [3, 4, 5, 6, 8]) {
    const page = await newPage();
    await openSlide(page, { settings: String(side) });
    const hints = [await timeHint(page)];
    while (hints.length < BOARDS) {
      await button(page, "Options").click();
      await button(page, "Restart").click();
      await page.locator("dialog").waitFor({ state: "detached" });
      await shuffled(page);
      hints.push(await timeHint(page));
    }
    report(`${side}x${side}`, hints);
    await page.close();
  }
  const page = await newPage();
  await openSlide(page, { board: HARDEST, origin: "fresh" });
  report("The hardest 4x4", [await timeHint(page)]);
} finally {
  await browser.close();
  await server.remove();
}
