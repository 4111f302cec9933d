#!/usr/bin/env node
// Plays on the first release, upgrades its server under a tab that stays open, and checks that nothing is lost.
// Needs `npm ci`, a build, and a build of that release. It also tries PostgreSQL when it is given one:
//
//   PUZZLEBOX_RELEASED=OLD_BINARY scripts/with-postgres scripts/upgrade-trial.js
import { chromium } from "@playwright/test";
import { faces, reveal, safeCells, startEasy } from "../end2end/support/mines.js";
import { choose, ownPictures, quarters } from "../end2end/support/photos.js";
import { binary, browserPath, chromiumFlags } from "../end2end/support/programs.js";
import { Server } from "../end2end/support/server.js";
import { finishSlide, startSlide } from "../end2end/support/slide.js";
import { goodPair, order, shuffle, solve, swap } from "../end2end/support/swap.js";
import { button, expect } from "../end2end/support/test.js";
import { finishWords, startWords } from "../end2end/support/words.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @param {Page} page
 * @param {string} path
 */
const get = async (page, path) => (await page.request.get(path)).json();

/**
 * The names on a game's first table.
 * @param {Page} page
 * @param {string} game
 */
function expectTable(page, game) {
  const names = async () => (await get(page, `/api/scores?game=${game}&rows=runs`)).scores.map((/** @type {{name: string}} */ row) => row.name);
  return expect.poll(names, { timeout: 60_000 });
}

/**
 * @param {Page} page
 * @param {string} path
 */
const resume = (page, path) => page.goto(path).then(() => button(page, "Resume").click({ timeout: 2_000 }).catch(() => {}));

/** @param {Record<string, string>} settings */
async function trial(settings) {
  const server = Object.assign(new Server(process.env.PUZZLEBOX_RELEASED), { settings });
  await server.start();
  const browser = await chromium.launch({ executablePath: browserPath("chromium"), args: chromiumFlags });
  try {
    const context = await browser.newContext({ baseURL: server.url });
    const [oldTab, page] = [await context.newPage(), await context.newPage()];

    // On the old release: a run on an own photo that stays open, a result, and a game that is left for later.
    await oldTab.goto("/swap");
    await choose(oldTab, await quarters(oldTab));
    await button(oldTab, "Use this picture").click();
    await oldTab.getByLabel("Your name").fill("Aslı");
    await button(oldTab, "Start").click();
    await shuffle(oldTab);
    await swap(oldTab, ...(await goodPair(oldTab)));
    await startWords(page);
    await finishWords(page);
    await expectTable(page, "words").toEqual(["Aslı"]);
    await startEasy(page);
    await reveal(page, (await safeCells(page))[0]);
    const [minefieldPath, minefield] = [page.url(), await faces(page)];

    // While the server is down: a move, and a whole game whose result has to wait.
    await startSlide(page);
    await server.stop();
    await finishSlide(page);
    await swap(oldTab, ...(await goodPair(oldTab)));
    await page.goto("about:blank");
    server.program = binary;
    await server.start();

    // The old tab plays on against the new server, before and after the new app has opened the same storage.
    await swap(oldTab, ...(await goodPair(oldTab)));
    await expect(async () => {
      await page.goto("/");
      await expect(page.getByRole("link", { name: "Live rooms" })).toBeVisible();
    }).toPass({ timeout: 90_000 });
    await solve(oldTab);
    const [runPath, solved] = [oldTab.url(), await order(oldTab)];

    for (const game of ["swap", "slide", "words"]) await expectTable(page, game).toEqual(["Aslı"]);
    await resume(page, minefieldPath);
    await expect.poll(() => faces(page)).toEqual(minefield);
    await resume(page, runPath);
    expect(await order(page)).toEqual(solved);
    expect(await ownPictures(page)).toMatchObject([{ name: "Holiday" }]);
    const { results } = await get(page, "/api/results");
    expect(results.map((/** @type {{game: string}} */ result) => result.game).sort()).toEqual(["slide", "swap", "words"]);
    await expect.poll(async () => (await get(page, "/api/saves")).saves.length).toBe(2);
  } finally {
    await browser.close();
    await server.remove();
  }
}

if (!process.env.PUZZLEBOX_RELEASED) {
  console.error("Set PUZZLEBOX_RELEASED to the binary of the first release.");
  process.exit(2);
}
await trial({});
console.log("SQLite: nothing was lost.");
if (process.env.PUZZLEBOX_TEST_POSTGRES) {
  await trial({ DATABASE_URL: process.env.PUZZLEBOX_TEST_POSTGRES });
  console.log("PostgreSQL: nothing was lost.");
}
