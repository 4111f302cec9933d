// Each game starts, takes a move and keeps it in Firefox, which Playwright cannot drive as Debian builds it.
import puppeteer from "puppeteer-core";
import { browserPath } from "../support/programs.js";
import { expect, test } from "../support/test.js";

/** A first move in each game, by keyboard or mouse, once its board is there. */
const FIRST_MOVES = {
  swap: (page) => page.keyboard.press("s"),
  slide: async (page) => {
    for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  },
  mines: (page) => page.click(".game-board [tabindex='0']"),
  words: (page) => page.click(".game-board [tabindex='0']"),
};

test("each game plays in Firefox", async ({ server }) => {
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: browserPath("firefox"), timeout: 90_000 });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    const board = () => page.$eval(".game-board", (board) => board.innerHTML);
    for (const [game, move] of Object.entries(FIRST_MOVES)) {
      await page.goto(server.url);
      await page.locator(`.home-card[data-game=${game}] .primary`).click();
      await page.waitForSelector(".game-board [tabindex='0']");
      // Minesweeper opens its tutorial at the first visit.
      await page.keyboard.press("Escape");
      const before = await board();
      await expect.poll(() => move(page).then(board), { message: game }).not.toBe(before);
      const dealt = async () => page.evaluate(async () => (await fetch(`/api/saves/${location.pathname.split("/").pop()}`)).text());
      await expect.poll(dealt, { message: game }).toContain(" deal ");
      const size = await page.$eval(".game-board [tabindex='0']", (part) => part.getBoundingClientRect().width);
      expect(size, game).toBeGreaterThan(20);
    }
    // This page is in the second WASM module.
    await page.goto(`${server.url}/about`);
    await page.waitForSelector(".page-head h1");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
