#!/usr/bin/env node
// Measures the coach: reviews and drills in Chromium, and the longest records and solving by rows on the command line.
//
// Needs `npm ci`, Chromium and a release build:
//   PUZZLEBOX_BINARY=target/release/puzzlebox scripts/bench/coach.js
import { commandLine } from "./coach/command-line.js";
import { inBrowser } from "./coach/in-browser.js";

/**
 * @param {string} name
 * @param {number[]} figures
 * @param {number} target The most that any of them may be.
 * @param {string} unit
 */
function report(name, figures, target, unit) {
  const sorted = figures.map(Math.round).sort((one, other) => one - other);
  const summary = sorted.length > 1 ? `median ${sorted[sorted.length >> 1]}, most ${sorted.at(-1)}` : sorted[0];
  console.log(`${name}: ${summary} ${unit} (target: at most ${target})`);
  if (sorted.at(-1) > target) process.exitCode = 1;
}

await inBrowser(report);
commandLine(report);
