import { readFileSync } from "node:fs";
import { join } from "node:path";
import { quarters } from "../support/photos.js";
import { badPair, click, finishLevel, goodPair, order, pieces, shuffle, solve, startSwap, swap, tap } from "../support/swap.js";
import { button, expect, expectAccessible, middle, phone, readout, setHidden, test, touch } from "../support/test.js";

async function journey(page, server, press) {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/");
  await press(page.getByRole("link", { name: "Swap puzzle", exact: true }));
  await page.locator("input[type=file]").setInputFiles(await quarters(page));
  await press(button(page, "Use this picture"));
  await page.getByLabel("Your name").fill("<b>李雷</b>");
  await press(button(page, "Start"));
  await expect(pieces(page)).toHaveCount(16);
  expect(await order(page)).toEqual([...Array(16).keys()]);

  await shuffle(page, press);
  await swap(page, ...(await badPair(page)), press);
  await expect(readout(page, "Score")).toHaveText("−10");
  await swap(page, ...(await goodPair(page)), press);
  await expect(readout(page, "Score")).toHaveText("−5");

  const before = await order(page);
  await page.reload();
  await expect(readout(page, "Moves")).toHaveText("2");
  expect(await order(page)).toEqual(before);

  const moves = 2 + (await solve(page, press));
  const score = 5 * (moves - 1) - 10;
  await expect(page.getByText("This game: number 1 in Classic · All levels")).toBeVisible();
  await expect.poll(() => readFileSync(join(server.folder, "enyuksekskor.txt"), "utf8")).toBe(`<b>李雷</b>\t${moves}\t${score}\n`);

  await page.goto("about:blank");
  await server.stop();
  await server.start();
  await page.goto("/swap");
  const row = page.getByRole("row").filter({ hasText: "<b>李雷</b>" });
  await expect(row.getByRole("cell")).toHaveText(["1", String(moves), String(score)]);
  await expect(button(page, "Holiday")).toBeVisible();
}

test("by mouse, a photo becomes a puzzle whose score outlives the server", ({ page, server }) => journey(page, server, click));

test("play starts only once a piece is in its place, and that piece is locked", async ({ page }) => {
  await startSwap(page);
  await pieces(page).first().click();
  await expect(page.getByText("Shuffle the picture first.")).toBeVisible();
  do await button(page, "Shuffle").click();
  while ((await order(page)).some((piece, place) => piece === place));
  await expect(page.getByText("No piece landed in its place.")).toBeVisible();
  await pieces(page).first().click();
  await expect(pieces(page).first()).toHaveAttribute("aria-pressed", "false");

  await shuffle(page);
  const locked = page.getByRole("button", { name: /in place$/ }).first();
  await locked.click({ force: true });
  await expect(page.getByText("in its place and locked")).toBeVisible();
  await expect(locked).toHaveAttribute("aria-pressed", "false");
});

test("choosing a piece twice is no move, and dragging one onto another is", async ({ page }) => {
  await startSwap(page);
  await shuffle(page);
  const [one, other] = (await goodPair(page)).map((place) => pieces(page).nth(place));
  await one.click();
  await expect(one).toHaveAttribute("aria-pressed", "true");
  await one.click();
  await expect(one).toHaveAttribute("aria-pressed", "false");
  await expect(readout(page, "Moves")).toHaveText("0");
  await one.dragTo(other);
  await expect(readout(page, "Score")).toHaveText("5");
  await expect(page.locator(".swap-piece[aria-pressed=true]")).toHaveCount(0);
});

test("shuffling after the first swap starts over, once the player agrees", async ({ page }) => {
  await startSwap(page);
  await shuffle(page);
  await swap(page, ...(await goodPair(page)));
  await button(page, "Shuffle").click();
  await button(page, "Cancel").click();
  await expect(readout(page, "Moves")).toHaveText("1");
  await button(page, "Shuffle").click();
  await button(page, "Start over").click();
  await expect(readout(page, "Moves")).toHaveText("0");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Gallery" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Continue" })).toBeHidden();
});

test("a run carries its score to the next level and stays one row", async ({ page }) => {
  const first = await finishLevel(page);
  await expectAccessible(page);
  await button(page, "Go on to 6×6").click();
  await expect(pieces(page)).toHaveCount(36);
  await expect(readout(page, "Score")).toHaveText(String(5 * first));
  await shuffle(page);
  const moves = first + (await solve(page));
  await expect(page.getByText("number 1 in Classic · 6×6")).toBeVisible();
  await button(page, "Stop here").click();
  await expect(page.getByRole("heading", { name: "Well played!" })).toBeVisible();
  await page.getByRole("dialog").getByRole("link", { name: "Scores" }).click();
  await expect(page.locator("tbody tr")).toHaveCount(1);
  await expect(page.locator("tbody td")).toContainText([String(moves), String(5 * moves), "6×6"]);
  await page.getByRole("radio", { name: "4×4" }).check();
  await expect(page.getByText("No scores here yet.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Highest-score file" })).toHaveAttribute("href", "/enyuksekskor.txt");
});

test("Survival starts at 30 and is over at 0", async ({ page }) => {
  await startSwap(page, { mode: "Survival" });
  await expect(readout(page, "Score")).toHaveText("30");
  await shuffle(page);
  for (let mistakes = 0; mistakes < 3; mistakes++) await swap(page, ...(await badPair(page)));
  await expect(page.getByRole("heading", { name: "Out of points" })).toBeVisible();
  await button(page, "Play again").click();
  await expect(readout(page, "Score")).toHaveText("30");
});

test("the keyboard alone finishes a level, and the board is one tab stop", async ({ page }) => {
  await startSwap(page);
  do await page.keyboard.press("s");
  while (!(await order(page)).some((piece, place) => piece === place));
  await expect(page.locator(".swap-piece[tabindex='0']")).toHaveCount(1);
  while (!(await page.evaluate(() => document.activeElement.matches(".swap-piece")))) await page.keyboard.press("Tab");
  await expectAccessible(page);
  for (let pair; (pair = await goodPair(page)); ) {
    for (const place of pair) {
      const keys = ["PageUp", "Home", ...Array(place >> 2).fill("ArrowDown"), ...Array(place % 4).fill("ArrowRight"), "Enter"];
      for (const key of keys) await page.keyboard.press(key);
    }
  }
  await expect(button(page, "Go on to 6×6")).toBeFocused();
});

test("hiding the page pauses and covers the board, and a reload gives no time back", async ({ page }) => {
  await startSwap(page);
  await shuffle(page);
  await expect(readout(page, "Time")).not.toHaveText(/0:0[01]/);
  await setHidden(page, true);
  await expect(page.locator(".swap-board")).toBeHidden();
  const time = await readout(page, "Time").textContent();
  await page.reload();
  await expect(page.locator(".swap-board")).toBeVisible();
  expect((await readout(page, "Time").textContent()) >= time).toBe(true);
  await button(page, "Peek").click();
  await expect(page.getByRole("img", { name: "Red panda" })).toBeVisible();
});

test("a name is refused with the reason when it is too long", async ({ page }) => {
  await page.goto("/swap");
  await button(page, "Citrus").click();
  await page.getByLabel("Your name").fill("李".repeat(25));
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("at most 24 characters");
  await page.getByLabel("Your name").fill("李".repeat(24));
  await button(page, "Start").click();
  await page.getByRole("link", { name: "Leave the game" }).click();
  await expect(button(page, "李".repeat(24))).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("by touch, a photo becomes a puzzle whose score outlives the server", ({ page, server }) => journey(page, server, tap));

  test("a finger drags a piece; a large level zooms and shows the chosen piece enlarged", async ({ page }) => {
    await startSwap(page);
    await shuffle(page, tap);
    const [from, to] = await Promise.all((await goodPair(page)).map((place) => middle(pieces(page).nth(place))));
    await touch(page, [[from], [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }], [to]]);
    await expect(readout(page, "Score")).toHaveText("5");

    await solve(page, tap);
    await button(page, "Go on to 6×6").tap();
    await shuffle(page, tap);
    const chosen = pieces(page).nth((await goodPair(page))[0]);
    await chosen.tap();
    await expect(page.locator(".swap-loupe:not([data-empty])")).toBeVisible();
    const moves = await readout(page, "Moves").textContent();
    const board = page.locator(".swap-board");
    const { x, y } = await middle(board);
    await touch(page, [20, 40, 70].map((spread) => [{ x: x - spread, y }, { x: x + spread, y }]));
    await expect.poll(async () => (await board.boundingBox()).width).toBeGreaterThan(700);
    await expect(readout(page, "Moves")).toHaveText(moves);
  });
});
