// Plays the word game, with the command line as its vocabulary.
import { execFileSync } from "node:child_process";
import { binary } from "./programs.js";
import { button, expect, readout } from "./test.js";

export const tiles = (page) => page.getByRole("group", { name: "Letter tiles" }).getByRole("button");
export const wordBox = (page) => page.locator(".words-box p");

/** The board row by row, with `q` for the Qu tile. */
export async function letters(page) {
  await expect(tiles(page).first()).not.toBeEmpty();
  return (await tiles(page).allTextContents()).map((text) => text[0].toLowerCase()).join("");
}

export async function startWords(page, { mode = "Classic", practice = false } = {}) {
  await page.goto("/words");
  await page.getByRole("radio", { name: mode }).check();
  await page.getByRole("switch", { name: "Practice" }).setChecked(practice);
  await button(page, "Play").click();
  return letters(page);
}

/** Types a word that counts. */
export async function playWord(page, word) {
  const found = Number(await readout(page, "Words").textContent());
  await page.keyboard.type(word);
  await page.keyboard.press("Enter");
  await expect(readout(page, "Words")).toHaveText(String(found + 1));
}

export async function endGame(page) {
  await button(page, "End").click();
  await button(page, "End game").click();
  await expect(page.locator(".result")).toBeVisible();
}

/** From an untouched game to a ranked result. `choose` picks from the board's words. */
export async function finishWords(page, choose = (words) => words.find((word) => word.length === 4)) {
  const board = await letters(page);
  const mode = (await page.locator(".words-board.path").count()) ? ["--path"] : [];
  const words = execFileSync(binary, ["words", "find", ...mode, board], { encoding: "utf8" }).split("\n");
  await playWord(page, choose(words));
  await endGame(page);
}
