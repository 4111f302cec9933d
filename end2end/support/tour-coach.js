// The tours of reviews, practice, trends, Teach me and the speed mode.
import { minesGame, provedSafe, slideGame, submit, swapGame, wordsGame } from "./coach.js";
import { cell } from "./mines.js";
import { openSlide } from "./slide.js";
import { expect } from "./test.js";

async function reviews(tourist) {
  const { page } = tourist;
  const games = { swap: swapGame(), slide: slideGame(), mines: minesGame(), lost: minesGame({ seed: 12, loses: true }), words: wordsGame() };
  for (const [name, record] of Object.entries(games)) {
    await tourist.open(`/review/${await submit(page, record)}`);
    await tourist.see(`review-${name}`, name === "words" ? ".words-tips [lang]:not(:empty)" : ".review .buttons");
    await page.locator(".review .row-link").first().click();
    await tourist.see(`moment-${name}`, ".coached");
  }
  await submit(page, ...[9, 10, 11, 13, 14, 15].map((seed) => minesGame({ seed, pace: 1200 - 60 * seed })));
  await tourist.open("/statistics/mines");
  await tourist.see("trends", ".trend table");
  await tourist.open(`/review/${"0".repeat(32)}`);
  await tourist.see("review-missing", ".page .state p");
}

async function practice(tourist) {
  const { page } = tourist;
  await tourist.open("/practice/mines");
  await tourist.read("practice-new", "practice-no-mistakes");
  await page.locator(".row-link").nth(3).click();
  for (const board of [1, 2, 3]) {
    await page.locator(".coached:not(.passed) [data-cell]").first().waitFor();
    if (board === 1) await tourist.see("lesson");
    await cell(page, (await provedSafe(page))[0]).click();
    await page.locator(".passed").waitFor();
    if (board === 1) await tourist.see("lesson-passed");
    await tourist.press("drill-next");
  }
  await tourist.read("lesson-done", "lesson-done");

  await submit(page, swapGame(), slideGame(), minesGame(), wordsGame());
  for (const game of ["swap", "slide", "words", "mines"]) {
    await tourist.open(`/practice/${game}`);
    if (game === "words") await page.getByRole("radio", { name: "English" }).check();
    await tourist.see(`practice-${game}`, ".practice-topics li");
    await tourist.press("practice-start");
    await tourist.see(`drill-${game}`, ".coached :is([data-place], [data-tile], [data-cell])");
    await tourist.press("drill-show");
    await tourist.read(`drill-${game}-answer`, "drill-next");
  }
  for (let drill = 2; drill <= 5; drill++) for (const id of ["drill-next", "drill-show"]) await pressByKey(tourist, id);
  await pressByKey(tourist, "drill-next");
  await tourist.read("round-done", "round-some-missed");
}

/** Quick clicks on one spot would count as a double tap. */
const pressByKey = (tourist, id) => tourist.page.getByRole("button", { name: tourist.say(id), exact: true }).press("Enter");

async function sliding(tourist) {
  const { page } = tourist;
  await tourist.open("/");
  await openSlide(page, { board: "1 2 9 15 4 14 12 7 8 3 0 10 13 6 11 5" });
  await tourist.press("slide-teach");
  await tourist.see("teach", "[data-hint]");
  await tourist.open("/slide/speed");
  await tourist.see("speed", ".slide-speed .slide-board.playing");
  await tourist.peek("speed-options", "slide-options");
  await expect(page.locator(".slide-board")).toBeFocused();
}

export const TOURS = { reviews, practice, sliding };
