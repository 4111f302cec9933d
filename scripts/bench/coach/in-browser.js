// Times reviews and drills from the press to the frame that shows them.
import { chromium } from "@playwright/test";
import { minesGame, slideGame, submit, swapGame, wordsGame } from "../../../end2end/support/coach.js";
import { browserPath, chromiumFlags } from "../../../end2end/support/programs.js";
import { Server } from "../../../end2end/support/server.js";

/** @typedef {(name: string, figures: number[], target: number, unit: string) => void} Report */

const RUNS = 7;
/** A task of this length is what the browser calls long. */
const LONG_TASK_MILLIS = 50;
const WORDS = "rat ten lids son cheap hum planet fix bag wick dust rope mail king year boat fish clue dome wasp".split(" ");

/**
 * Presses something, and waits for a new element. It also gives the longest wait between two frames meanwhile.
 * @param {import("@playwright/test").Page} page
 * @param {string} pressed
 * @param {string} awaited
 * @returns {Promise<{millis: number, gap: number}>}
 */
function timePress(page, pressed, awaited) {
  return page.evaluate(async ([pressed, awaited]) => {
    const old = document.querySelector(awaited);
    const began = performance.now();
    let [last, gap] = [began, 0];
    document.querySelector(pressed).click();
    for (let framesAfter = 0; framesAfter < 2 && last - began < 10_000; ) {
      await new Promise(requestAnimationFrame);
      [last, gap] = [performance.now(), Math.max(gap, performance.now() - last)];
      if (![null, old].includes(document.querySelector(awaited))) framesAfter++;
    }
    return { millis: last - began, gap };
  }, [pressed, awaited]);
}

/**
 * Each review is the first in a new browser, so it includes starting the coach and reading a dictionary.
 * @param {() => Promise<import("@playwright/test").Page>} newPage
 * @param {Report} report
 */
async function reviews(newPage, report) {
  const games = {
    "Expert Minesweeper": (seed) => minesGame({ preset: "expert", seed }),
    "a 5x5 sliding game": (seed) => slideGame({ side: 5, seed }),
    "a Classic word game": () => wordsGame({ words: WORDS }),
  };
  for (const [name, game] of Object.entries(games)) {
    const runs = [];
    for (let seed = 1; seed <= RUNS; seed++) {
      const [page, record] = [await newPage(), game(seed)];
      const id = await submit(page, record);
      // This page does not start the coach. Like a result, it has been on screen for a moment.
      await page.goto("/about");
      await page.getByRole("heading", { level: 1 }).waitFor();
      await page.waitForTimeout(1000);
      await page.evaluate((href) => document.body.append(Object.assign(document.createElement("a"), { href, id: "review" })), `/review/${id}`);
      runs.push(await timePress(page, "#review", ".review .buttons"));
      await page.close();
    }
    report(`The review of ${name}`, runs.map(({ millis }) => millis), 1000, "ms");
    report("  the longest wait for a frame", runs.map(({ gap }) => gap), LONG_TASK_MILLIS, "ms");
  }
}

/**
 * Three rounds of each game, with own and fresh boards in turn.
 * @param {() => Promise<import("@playwright/test").Page>} newPage
 * @param {Report} report
 */
async function drills(newPage, report) {
  const games = { swap: swapGame(), slide: slideGame({ side: 5 }), mines: minesGame({ preset: "expert", seed: 100 }), words: wordsGame({ words: WORDS }) };
  for (const [name, record] of Object.entries(games)) {
    const [page, times] = [await newPage(), []];
    await submit(page, record);
    await page.goto(`/practice/${name}`);
    await page.locator(".practice-topics li").first().waitFor();
    // A player reads the page first, and the coach gets ready meanwhile.
    await page.waitForTimeout(1000);
    for (let drill = 0; drill < 15; drill++) {
      times.push((await timePress(page, "main .primary", ".coached :is([data-cell], [data-tile], [data-place])")).millis);
      await page.getByRole("button", { name: "Answer" }).press("Enter");
      await page.getByRole("button", { name: "Next" }).waitFor();
      await page.waitForTimeout(300);
      if (drill % 5 < 4) continue;
      await page.getByRole("button", { name: "Next" }).press("Enter");
      await page.waitForTimeout(1000);
    }
    report(`A drill of ${name}`, times, 100, "ms");
    await page.close();
  }
}

/** @param {Report} report */
export async function inBrowser(report) {
  const server = await new Server().start();
  const browser = await chromium.launch({ executablePath: browserPath("chromium"), args: chromiumFlags });
  const newPage = () => browser.newPage({ baseURL: server.url, serviceWorkers: "block", reducedMotion: "reduce" });
  try {
    await reviews(newPage, report);
    await drills(newPage, report);
  } finally {
    await browser.close();
    await server.remove();
  }
}
