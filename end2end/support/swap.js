// Plays the swap puzzle through its buttons, reading the board as a screen reader would.
import { choose } from "./photos.js";
import { HAND_MILLIS, button, expect, readout } from "./test.js";

export const pieces = (page) => page.getByRole("group", { name: "Puzzle board" }).getByRole("button");

/** The piece at each place, from 0. */
export async function order(page) {
  await page.locator(".swap-piece[aria-label]").first().waitFor({ state: "attached" });
  return page.locator(".swap-piece").evaluateAll((all) => all.map((piece) => Number(/piece (\d+)/.exec(piece.ariaLabel)[1]) - 1));
}

export const click = (locator) => locator.click({ delay: HAND_MILLIS });
export const tap = (locator) => locator.tap();

/** The lobby asks for the first name. Another is given from the top bar. */
export async function startSwap(page, { name = "Aslı", picture = "Red panda", mode = "Classic" } = {}) {
  await page.goto("/swap");
  await page.getByRole("radio", { name: mode }).check();
  const [playing] = await page.locator(".playing-as").allTextContents();
  if (playing && playing.trim() !== name) {
    await page.locator(".playing-as button").click();
    await button(page.getByRole("dialog"), "Somebody else").click();
    await page.getByLabel("Your name").fill(name);
    await button(page, "Play under this name").click();
  }
  await button(page, picture).click();
  await pieces(page).or(page.getByLabel("Your name")).first().waitFor();
  if (await page.getByLabel("Your name").isVisible()) {
    await page.getByLabel("Your name").fill(name);
    await button(page, "Start").click();
  }
  await expect(pieces(page)).toHaveCount(16);
}

/** Until play can start, and there are enough loose pieces to make mistakes with. */
export async function shuffle(page, press = click) {
  for (;;) {
    await press(button(page, "Shuffle"));
    const now = await order(page);
    const placed = now.filter((piece, place) => piece === place).length;
    if (placed > 0 && now.length - placed > 10) return;
  }
}

export async function swap(page, one, other, press = click) {
  const moves = Number(await readout(page, "Moves").textContent());
  await press(page.locator(`[data-place="${one}"]`));
  await press(page.locator(`[data-place="${other}"]`));
  await expect(readout(page, "Moves")).toHaveText(String(moves + 1));
}

/** Two places whose swap puts a piece where it belongs. Undefined when the picture is whole. */
export async function goodPair(page) {
  const now = await order(page);
  const place = now.findIndex((piece, place) => piece !== place);
  return place < 0 ? undefined : [place, now[place]];
}

export async function badPair(page) {
  const now = await order(page);
  const loose = [...now.keys()].filter((place) => now[place] !== place);
  return loose.flatMap((one) => loose.map((other) => [one, other])).find(([one, other]) => one < other && now[one] !== other && now[other] !== one);
}

/** Gives the number of moves that it made. */
export async function solve(page, press = click) {
  let moves = 0;
  for (let pair; (pair = await goodPair(page)); moves++) await swap(page, ...pair, press);
  return moves;
}

/** For the relaxed mode, which shows no count of moves. */
export async function exchange(page, one, other, press = click) {
  const piece = (await order(page))[one];
  for (const place of [one, other]) await press(page.locator(`[data-place="${place}"]`));
  await expect.poll(async () => (await order(page))[other]).toBe(piece);
}

/** A game with one move in it. */
export async function begin(page) {
  await startSwap(page);
  await shuffle(page);
  await swap(page, ...(await goodPair(page)));
}

/** A whole first level, up to its verified result. */
export async function finishLevel(page, options) {
  await startSwap(page, options);
  await shuffle(page);
  const moves = await solve(page);
  await expect(page.getByRole("dialog").getByText(/number \d+ in/).first()).toBeVisible();
  return moves;
}

/** From the lobby to a verified first level on a photo, as the first to play on this server. */
export async function finishOwnPhoto(page, photo, name = "Aslı") {
  await choose(page, photo);
  await button(page, "Use this picture").click();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Start").click();
  await shuffle(page);
  await solve(page);
  await expect(page.getByText("number 1 in Classic · All levels")).toBeVisible();
}
