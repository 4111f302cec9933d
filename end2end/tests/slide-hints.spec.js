import { openSlide, solution, tiles } from "../support/slide.js";
import { button, expect, expectAccessible, readout, test } from "../support/test.js";

const MEDIUM = "13 12 3 7 1 2 15 8 0 10 9 5 4 14 6 11";
const HARDEST = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1";
const LARGE = "0 5 19 21 10 22 2 24 13 20 18 16 1 6 8 23 9 3 11 14 7 4 15 17 12";
const TABLES = /slide-tables/;
const message = (page) => page.locator(".game-message");

/** Asks for a hint and slides the marked tile. Gives the moves that the hint said were left. */
async function followHint(page) {
  await page.keyboard.press("h");
  const way = await page.locator("[data-hint]").getAttribute("data-hint");
  const left = Number(/takes (\d+)/.exec(await message(page).textContent())[1]);
  await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  return left;
}

test("hints on 3x3 count down a shortest solution, with no tables fetched", async ({ page }) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await openSlide(page, { board: "8 6 7 2 5 4 3 0 1", origin: "fresh" });
  expect(fetched.filter((url) => /worker.*wasm/.test(url))).toEqual([]);
  await button(page, "Hint").click();
  await button(page, "Play unranked").click();
  await expect(message(page)).toContainText("The shortest solution takes 31 moves.");
  await expect(page.locator(".game-title")).toContainText("Unranked");
  await expectAccessible(page);
  for (let left = 31; left > 0; left--) expect(await followHint(page)).toBe(left);
  await expect(page.getByRole("heading", { name: "Puzzle solved!" })).toBeVisible();
  expect(fetched.filter((url) => TABLES.test(url))).toEqual([]);
});

test("a 4x4 hint does not wait for its tables, and becomes a shortest one when they arrive", async ({ page, context }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route(TABLES, (route) => held.then(() => route.continue()));
  await openSlide(page, { board: MEDIUM });
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("The best solution found");
  release();
  await expect(async () => {
    await page.keyboard.press("Escape");
    await page.keyboard.press("h");
    await expect(message(page)).toContainText(`The shortest solution takes ${solution(MEDIUM.split(" ")).length} moves.`, { timeout: 2000 });
  }).toPass();
});

test("the hardest board gets a hint that is not called shortest", async ({ page }) => {
  await openSlide(page, { board: HARDEST });
  await button(page, "Hint").click();
  await expect(message(page)).toContainText("The best solution found");
});

test("a search that is cancelled ends its worker", async ({ page }) => {
  await openSlide(page, { board: HARDEST });
  let ended = 0;
  page.on("worker", (worker) => worker.on("close", () => ended++));
  // A search that is cancelled before it has begun leaves nothing to end, so it may take another try.
  await expect(async () => {
    await page.keyboard.press("h");
    await page.keyboard.press("Escape");
    expect(ended).toBeGreaterThan(0);
  }).toPass();
  await expect(page.locator("[data-hint]")).toHaveCount(0);
});

test("hints on a large board keep to one plan, across a reload too", async ({ page }) => {
  await openSlide(page, { board: LARGE });
  const first = await followHint(page);
  for (let done = 1; done < 8; done++) expect(await followHint(page)).toBe(first - done);
  await page.reload();
  await expect(readout(page, "Moves")).toHaveText("8");
  expect(await followHint(page)).toBe(first - 8);
});

test("Show me plays until it is stopped or paused, and goes on to the end", async ({ page }) => {
  await openSlide(page, { board: "4 3 2 7 6 1 0 8 5" });
  const length = solution(await tiles(page)).length;
  await button(page, "Show me").click();
  await expect(readout(page, "Moves")).not.toHaveText("0");
  await button(page, "Stop").click();
  await expect(message(page)).toContainText("in place");
  await button(page, "Show me").click();
  await button(page, "Pause").click();
  await button(page, "Resume").click();
  await button(page, "Show me").click();
  await expect(page.getByRole("heading", { name: "Puzzle solved!" })).toBeVisible({ timeout: 30_000 });
  await expect(readout(page, "Moves")).toHaveText(String(length));
});

test.describe("when the solver cannot be fetched", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("the player is told, and the game stays ranked", async ({ page, context }) => {
    await context.route(/worker.*wasm/, (route) => route.abort());
    await openSlide(page, { board: MEDIUM, origin: "fresh" });
    await button(page, "Hint").click();
    await button(page, "Play unranked").click();
    await expect(page.getByText("The solver could not be loaded.").first()).toBeVisible();
    await expect(page.locator(".game-title")).not.toContainText("Unranked");
  });
});
