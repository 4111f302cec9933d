// Times presses, from the press to the next painted frame, with the CPU slowed four times.
import { middle } from "../../../end2end/support/test.js";

/** @typedef {import("@playwright/test").Page} Page */

const PRESSES = 100;

/**
 * The browser's own Event Timing says when the frame that answers a press was shown. It reports in
 * steps of 8 ms, and leaves out what took under 16 ms.
 * @param {Page} page
 * @param {string} name
 * @param {() => Promise<boolean>} press False when the board has no press left.
 */
export async function measure(page, name, press) {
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
export async function click(page, target) {
  const { x, y } = await middle(target);
  await page.mouse.move(x, y);
  await page.waitForTimeout(150);
  await page.mouse.click(x, y, { delay: 60 });
  return true;
}
