// From a press to the next painted frame, with the CPU slowed four times, on each game's largest usual board.
import { cell, reveal, safeCells, startMines } from "../../../end2end/support/mines.js";
import { startSlide } from "../../../end2end/support/slide.js";
import { goodPair, order, startSwap } from "../../../end2end/support/swap.js";
import { button, middle } from "../../../end2end/support/test.js";

/** @typedef {import("@playwright/test").Page} Page */

const PRESSES = 100;

/**
 * The browser's own Event Timing says when the frame that answers a press was shown. It reports in
 * steps of 8 ms, and leaves out what took under 16 ms.
 * @param {Page} page
 * @param {string} name
 * @param {() => Promise<boolean>} press False when the board has no press left.
 */
async function measure(page, name, press) {
  const devtools = await page.context().newCDPSession(page);
  const timings = await page.evaluateHandle(() => {
    /** @type {Map<number, number>} */
    const longest = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId, duration } of /** @type {PerformanceEventTiming[]} */ (list.getEntries())) {
        if (interactionId) longest.set(interactionId, Math.max(duration, longest.get(interactionId) ?? 0));
      }
    }).observe(/** @type {PerformanceObserverInit} */ ({ type: "event", durationThreshold: 16 }));
    return longest;
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  let presses = 0;
  for (; presses < PRESSES && (await press()); presses++) await page.waitForTimeout(300);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const slow = await timings.evaluate((longest) => [...longest.values()]);
  const all = [...Array(Math.max(0, presses - slow.length)).fill(16), ...slow].sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => all[Math.ceil(share * all.length) - 1];
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, over ${presses} presses`);
}

/**
 * As a hand does it: the pointer arrives, and then the button is down for a moment.
 * @param {Page} page
 * @param {import("@playwright/test").Locator} target
 */
async function click(page, target) {
  const { x, y } = await middle(target);
  await page.mouse.move(x, y);
  await page.waitForTimeout(150);
  await page.mouse.click(x, y, { delay: 60 });
  return true;
}

/** @param {Page} page */
async function reachLastSwapLevel(page) {
  await startSwap(page);
  for (;;) {
    do await page.keyboard.press("s");
    while (!(await order(page)).some((piece, place) => piece === place));
    const pieces = await order(page);
    if (pieces.length === 144) return;
    for (let pair; (pair = await goodPair(page)); ) {
      for (const place of pair) await page.locator(`[data-place="${place}"]`).dispatchEvent("click");
    }
    await button(page, /^Go on/).click();
  }
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function measureSwaps(page, name) {
  /** @type {number[]} */
  let places = [];
  await measure(page, name, async () => {
    if (places.length === 0) places = (await goodPair(page)) ?? [];
    return click(page, page.locator(`[data-place="${places.shift()}"]`));
  });
}

/** @param {Page} page */
export async function input(page) {
  await startMines(page, "Expert");
  await reveal(page, 255);
  await measure(page, "Minesweeper, Expert", async () => {
    const safe = await safeCells(page);
    return safe.length > 20 && click(page, cell(page, safe[0]));
  });

  await reachLastSwapLevel(page);
  await measureSwaps(page, "Swap, 12×12");

  await page.goto("/swap");
  for (const name of ["Relaxed", "200"]) await page.getByRole("radio", { name }).check();
  await button(page, "Red panda").click();
  await page.getByText("Relaxed, 196 pieces").waitFor();
  await measureSwaps(page, "Swap, relaxed, 196 pieces");

  await startSlide(page, { size: /8×8/ });
  for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
  let turn = 0;
  await measure(page, "Sliding puzzle, 8×8", async () => {
    await page.keyboard.press(["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][turn++ % 4]);
    return true;
  });
}
