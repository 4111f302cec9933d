#!/usr/bin/env node
// Plays the app in Chromium, and writes the README's pictures to docs/screenshots. Needs `npm ci` and a build.
//
//   PUZZLEBOX_BINARY=target/release/puzzlebox scripts/screenshots.js
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { minesGame, run, submit } from "../end2end/support/coach.js";
import { mines, reveal, rightClick, safeCells, startMines } from "../end2end/support/mines.js";
import { browserPath, chromiumFlags, root } from "../end2end/support/programs.js";
import { Server } from "../end2end/support/server.js";
import { startSlide, steps, tiles } from "../end2end/support/slide.js";
import { goodPair, shuffle, startSwap, swap } from "../end2end/support/swap.js";
import { fixSeed, phone, settled } from "../end2end/support/test.js";
import { Bot, openRoom, startRound } from "../end2end/support/together.js";
import { letters, playWord, startWords } from "../end2end/support/words.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(page: Page) => Promise<unknown>} Scene */

const PHONE = { ...phone, viewport: { width: 390, height: 760 } };
const LAPTOP = { viewport: { width: 1180, height: 760 } };
const PUPILS = ["Aslı", "Ben", "Clara", "Deniz", "Emil", "Fatma", "Greta", "Hakan", "Ida", "Jonas", "Kerem", "Lena"];

/** @type {Scene} */
async function home(page) {
  await page.goto("/");
  await page.locator(".home-own").waitFor();
}

/** @type {Scene} */
async function swapPuzzle(page) {
  await startSwap(page);
  await shuffle(page);
  for (let move = 0; move < 4; move++) await swap(page, ...(await goodPair(page)));
}

/** @type {Scene} */
async function slidingPuzzle(page) {
  await startSlide(page, { picture: "Giraffe" });
  for (const { key } of steps(await tiles(page)).slice(0, -12)) await page.keyboard.press(key);
}

/** @type {Scene} */
async function minesweeper(page) {
  await startMines(page, "Medium");
  await reveal(page, 44);
  for (let move = 0; move < 14; move++) await reveal(page, (await safeCells(page))[0]);
  for (const mine of (await mines(page)).slice(0, 4)) await rightClick(page, mine);
}

/** @type {Scene} */
async function wordGame(page) {
  await startWords(page);
  const unplayed = ["garden", "island", "planet", "stream", "orange", "winter", "river", "stone", "light", "train", "note", "rain"];
  const nextWord = async () => {
    const possible = run(`words find ${await letters(page)}`).split("\n");
    return unplayed.splice(unplayed.findIndex((word) => possible.includes(word)), 1)[0];
  };
  for (let turn = 0; turn < 2; turn++) await playWord(page, await nextWord());
  await page.keyboard.type(await nextWord());
}

/** @type {Scene} */
async function review(page) {
  await page.goto(`/review/${await submit(page, minesGame())}`);
  await page.locator(".review .buttons").waitFor();
}

/** @type {Scene} */
async function gift(page) {
  const sender = new Bot(server.url);
  const { id } = await sender.send("POST", "/gifts", { picture: "cat", game: "swap-relaxed", settings: "4x4", name: "Aslı", message: "Guess who!" });
  await page.goto(`/gifts/${id}`);
  await page.locator(".gift-scrambled").waitFor();
}

/** @type {Scene} */
async function race(page) {
  const code = await openRoom(page, { rounds: "3", projector: true });
  const pupils = await Promise.all(PUPILS.map((name) => new Bot(server.url).join(code, name)));
  await startRound(page, []);
  await page.locator(".lanes").waitFor();
  for (const [nth, pupil] of pupils.entries()) await pupil.swap(2 + ((nth * 5) % 8));
}

/**
 * @param {Scene} scene
 * @param {import("@playwright/test").BrowserContextOptions} device
 * @param {"light" | "dark"} colorScheme
 */
async function photograph(scene, device, colorScheme) {
  const page = await browser.newPage({ baseURL: server.url, serviceWorkers: "block", deviceScaleFactor: 2, colorScheme, ...device });
  await fixSeed(page, 2026);
  await scene(page);
  // Pictures arrive, and a room's news is gathered, a moment later.
  await page.waitForTimeout(1500);
  await settled(page);
  const picture = await page.screenshot();
  await page.close();
  return `data:image/png;base64,${picture.toString("base64")}`;
}

/**
 * Writes pictures of one height side by side, at half their size.
 * @param {string} name
 * @param {string[]} pictures
 */
async function write(name, pictures) {
  const page = await browser.newPage();
  const sheet = await page.evaluate(async (addresses) => {
    const images = await Promise.all(addresses.map(async (address) => createImageBitmap(await (await fetch(address)).blob())));
    const [gap, height] = [16, images[0].height / 2];
    const width = images.reduce((sum, image) => sum + image.width / 2 + gap, -gap);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    let left = 0;
    for (const image of images) {
      context.drawImage(image, left, 0, image.width / 2, height);
      left += image.width / 2 + gap;
    }
    return canvas.toDataURL("image/webp", 0.85);
  }, pictures);
  writeFileSync(join(root, "docs/screenshots", `${name}.webp`), Buffer.from(sheet.split(",")[1], "base64"));
}

const server = new Server();
server.settings = { PUBLIC_URL: "https://puzzles.example.org" };
await server.start();
const browser = await chromium.launch({ executablePath: browserPath("chromium"), args: chromiumFlags });
try {
  await write("games", [
    await photograph(home, PHONE, "light"),
    await photograph(swapPuzzle, PHONE, "dark"),
    await photograph(slidingPuzzle, PHONE, "light"),
    await photograph(minesweeper, PHONE, "dark"),
    await photograph(wordGame, PHONE, "light"),
  ]);
  await write("together", [await photograph(gift, PHONE, "light"), await photograph(race, LAPTOP, "dark"), await photograph(review, PHONE, "light")]);
} finally {
  await browser.close();
  await server.remove();
}
