// From a press to the next painted frame, on each game's largest usual board, in a room, and on a bare page.
import { cell, reveal, safeCells, startMines } from "../../../end2end/support/mines.js";
import { startSlide } from "../../../end2end/support/slide.js";
import { goodPair, order, startSwap } from "../../../end2end/support/swap.js";
import { button } from "../../../end2end/support/test.js";
import { Bot, joinRoom, strip } from "../../../end2end/support/together.js";
import { click, measure } from "./presses.js";

/** @typedef {import("@playwright/test").Page} Page */

const RACERS = 30;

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

/**
 * The least that a press can take on this machine.
 * @param {Page} page
 */
export async function floor(page) {
  await page.setContent(`<button onclick="this.textContent++" style="width: 80px; height: 40px">0</button>`);
  await measure(page, "A bare page with one button", () => click(page, page.getByRole("button")));
}

/** @param {Page} page */
export async function mines(page) {
  await startMines(page, "Expert");
  await reveal(page, 255);
  await measure(page, "Minesweeper, Expert", async () => {
    const safe = await safeCells(page);
    return safe.length > 20 && click(page, cell(page, safe[0]));
  });
}

/** @param {Page} page */
export async function swap(page) {
  await reachLastSwapLevel(page);
  await measureSwaps(page, "Swap, 12×12");
}

/** @param {Page} page */
export async function relaxed(page) {
  await page.goto("/swap");
  for (const name of ["Relaxed", "200"]) await page.getByRole("radio", { name }).check();
  await button(page, "Red panda").click();
  await page.getByText("Relaxed, 196 pieces").waitFor();
  await measureSwaps(page, "Swap, relaxed, 196 pieces");
}

/** @param {Page} page */
export async function slide(page) {
  await startSlide(page, { size: /8×8/ });
  for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
  let turn = 0;
  await measure(page, "Sliding puzzle, 8×8", async () => {
    await page.keyboard.press(["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][turn++ % 4]);
    return true;
  });
}

/**
 * Each of the other racers places a piece a second.
 * @param {Page} page
 */
export async function room(page) {
  const { origin } = new URL((await page.goto("/healthz"))?.url() ?? "");
  const leader = new Bot(origin);
  const { code } = await leader.send("POST", "/rooms", { name: "Ada", game: "swap-relaxed", settings: "12x12", picture: "red-panda" });
  const others = [await leader.join(code, "Ada")];
  while (others.length < RACERS - 1) others.push(await new Bot(origin).join(code, `Racer ${others.length}`));
  await joinRoom(page, code, "Aslı");
  await leader.send("POST", `/rooms/${code}/start`);
  await strip(page).waitFor();

  let isOver = false;
  const racing = others.map(async (bot, nth) => {
    await page.waitForTimeout((1000 * nth) / others.length);
    while (!isOver) await Promise.all([bot.swapOnce(), page.waitForTimeout(1000)]);
  });
  await measureSwaps(page, `Swap, 12×12, in a room of ${RACERS}`);
  isOver = true;
  await Promise.all(racing);
}
