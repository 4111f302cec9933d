// Plays Minesweeper. The board is read as a screen reader would; the mines come from the saved game.
import { HAND_MILLIS, button, expect, fixSeed } from "./test.js";

export const cell = (page, index) => page.locator(`[data-cell="${index}"]`);
export const message = (page) => page.locator(".game-message");

/** What each cell is called, without its place: "covered", "flagged", "blank", "3"... */
export function faces(page) {
  return page.locator("[data-cell]").evaluateAll((all) => {
    const named = [];
    for (const cell of all) named[cell.dataset.cell] = cell.ariaLabel.split(", ").slice(2).join(", ");
    return named;
  });
}

export function savedDeal(page) {
  return page.evaluate(() => {
    const id = location.pathname.split("/").at(-1);
    const saved = Object.keys(localStorage).filter((key) => key.includes(id)).map((key) => localStorage[key]);
    return /\d deal ([0-9a-f]+)/.exec(saved.join())?.[1];
  });
}

export async function mines(page) {
  const bits = [...(await savedDeal(page))].flatMap((digit) => [...parseInt(digit, 16).toString(2).padStart(4, "0")]);
  return bits.flatMap((bit, index) => (bit === "1" ? [index] : []));
}

export async function safeCells(page) {
  const laid = await mines(page);
  return (await faces(page)).flatMap((face, index) => (face.startsWith("covered") && !laid.includes(index) ? [index] : []));
}

export async function skipTutorial(page) {
  await page.locator(".mines-preset, [data-cell]").first().waitFor({ state: "attached" });
  if (await page.locator(".mines-lesson").count()) await button(page, "Skip").click();
}

export async function openLobby(page) {
  await page.goto("/mines");
  await skipTutorial(page);
}

/** A preset's name, or `[columns, rows, mines]`. */
export async function startMines(page, board = "Easy", { seed = "00000000000007ea", random = false, anyway = false } = {}) {
  await openLobby(page);
  await fixSeed(page, seed);
  await page.getByRole("switch", { name: "No-guess boards" }).setChecked(!random);
  if (typeof board === "string") {
    await button(page, new RegExp(`^${board}`)).click();
  } else {
    await page.getByRole("link", { name: "Custom board" }).click();
    await page.getByRole("radio", { name: "Exact" }).check();
    for (const [index, name] of ["Columns", "Rows", "Mines"].entries()) await page.getByRole("textbox", { name }).fill(String(board[index]));
    await button(page, "Start").click();
  }
  if (anyway) await button(page, "Play anyway").click();
  await expect(cell(page, 0)).toBeVisible();
}

export async function reveal(page, index, press = (locator) => locator.click({ delay: HAND_MILLIS })) {
  await press(cell(page, index));
  await expect(cell(page, index)).toHaveClass(/open/);
}

export const rightClick = (page, index) => cell(page, index).click({ button: "right" });

export async function startEasy(page, options = {}) {
  await startMines(page, "Easy", options);
  await reveal(page, 26);
}

/** Asks for a hint, and agrees that the game will be unranked, unless it is already. */
export async function firstHint(page) {
  const isRanked = await page.locator(".game-unranked").isHidden();
  await button(page, "Hint").click();
  if (isRanked) await button(page, "Play unranked").click();
}

export async function clear(page, press) {
  for (let safe; (safe = await safeCells(page)).length > 0; ) await reveal(page, safe[0], press);
}

/** From an untouched game to its result panel. */
export async function finishMines(page) {
  await expect(cell(page, 0)).toBeAttached();
  await skipTutorial(page);
  const marked = (await faces(page)).findIndex((face) => face.includes("start here"));
  await reveal(page, marked < 0 ? 26 : marked);
  await clear(page);
  await expect(page.getByRole("heading", { name: "Field cleared!" })).toBeVisible();
}
