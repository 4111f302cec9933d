// Each game is played to a ranked result in WebKit, the engine of Safari and of every browser on iOS.
import { execFileSync } from "node:child_process";
import { binary } from "../support/programs.js";
import { steps } from "../support/slide.js";
import { HAND_MILLIS, expect, test } from "../support/test.js";
import { WebKit } from "../support/webkit.js";

const numbersIn = (label) => label.match(/\d+/g).map(Number);

const GAMES = {
  async swap(browser) {
    const order = async () => (await browser.read(".swap-piece", "ariaLabel")).map((label) => numbersIn(label)[2] - 1);
    await browser.find(".swap-piece[aria-label]");
    while ((await browser.read(".urged")).length > 0) await browser.click(".game-actions button", "Shuffle");
    for (let now, place; (place = (now = await order()).findIndex((piece, place) => piece !== place)) >= 0; ) {
      for (const pressed of [place, now[place]]) await browser.click(`[data-place="${pressed}"]`);
    }
  },

  async slide(browser) {
    await browser.find(".slide-board.playing");
    const board = Array(16).fill(0);
    for (const [row, column, tile] of (await browser.read("[data-tile]", "ariaLabel")).map(numbersIn)) board[(row - 1) * 4 + column - 1] = tile;
    await browser.press(steps(board).map(({ key }) => key), HAND_MILLIS);
  },

  async mines(browser) {
    // The tutorial opens at the first visit.
    await browser.click("dialog button", "Skip");
    await browser.click('[data-cell="26"]');
    await browser.find("[data-cell].open");
    const deal = await browser.evaluate(() => /\d deal ([0-9a-f]+)/.exec(localStorage[`puzzlebox:save:${location.pathname.split("/").pop()}`])[1]);
    const isMine = (cell) => (parseInt(deal[cell >> 2], 16) >> (3 - (cell & 3))) & 1;
    const covered = () => browser.evaluate(() => [...document.querySelectorAll("[data-cell]:not(.open)")].map((cell) => Number(cell.dataset.cell)));
    for (let safe; (safe = (await covered()).find((cell) => !isMine(cell))) !== undefined; ) await browser.click(`[data-cell="${safe}"]`);
  },

  async words(browser) {
    await browser.find(".words-board [data-tile='24']");
    const board = (await browser.read(".words-board button")).join("").toLowerCase();
    const word = execFileSync(binary, ["words", "find", board], { encoding: "utf8" }).split("\n").find((word) => word.length === 4);
    await browser.click(`.words-board [data-place="${board.indexOf(word[0])}"]`);
    await browser.press([...word.slice(1), "Enter"], HAND_MILLIS);
    await browser.find(".game-message", `${word.toUpperCase()}: `);
    await browser.click(".game-actions button", "End");
    await browser.click("dialog button", "End game");
  },
};

test("each game is played to its end in WebKit", async ({ server }) => {
  test.skip(process.platform !== "linux", "WebKitGTK is for Linux.");
  test.slow();
  const browser = new WebKit();
  try {
    await browser.start();
    for (const [game, play] of Object.entries(GAMES)) {
      await browser.goto(server.url);
      await browser.click(`.home-card[data-game=${game}] .primary`);
      await play(browser);
      await browser.find(".result .standing", "number 1 in");
      expect(await browser.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe("rgb(248, 242, 233)");
    }
    // This page is in the second WASM module.
    await browser.goto(`${server.url}/scores`);
    await browser.find(".page-head h1", "Scores");
  } finally {
    await browser.stop();
  }
});
