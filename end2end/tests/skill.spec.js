// Par, mistakes and stars in the swap puzzle, and the tables that they lead to.
import { get } from "../support/devices.js";
import { badPair, finishLevel, order, shuffle, solve, startSwap, swap } from "../support/swap.js";
import { button, expect, expectAccessible, phone, test } from "../support/test.js";

const figure = (page, label) => page.locator(".result .figures > div", { hasText: label }).locator("dd");
const stars = (scope, earned) => scope.getByRole("img", { name: `${earned} of 3 stars` });
const tile = (page, name) => page.locator(".picture-tiles li", { hasText: name });

function fewestSwaps(start) {
  const now = [...start];
  let swaps = 0;
  for (let place; (place = now.findIndex((piece, place) => piece !== place)) >= 0; swaps++) {
    const piece = now[place];
    [now[place], now[piece]] = [now[piece], piece];
  }
  return swaps;
}

test("par is the fewest swaps, and each mistake counts against the stars and adds five seconds", async ({ page }) => {
  await startSwap(page);
  await shuffle(page);
  const [par, line] = [fewestSwaps(await order(page)), page.locator(".swap-skill")];
  for (const [index, [words, earned]] of [["No mistakes", 3], ["1 mistake", 2], ["2 mistakes", 2], ["3 mistakes", 1]].entries()) {
    if (index > 0) await swap(page, ...(await badPair(page)));
    await expect(line).toHaveText(`Par ${par} · ${words}`);
    await expect(stars(line, earned)).toBeVisible();
  }
  await solve(page);
  const result = page.getByRole("dialog", { name: "Result" });
  await expect(stars(result, 1)).toBeVisible();
  await expect(figure(page, "Par")).toHaveText(String(par));
  await expect(figure(page, "Mistakes")).toHaveText("3");
  await expect(result).toContainText("With 5 seconds a mistake");
  await expect(result.getByText(/number 1 in By time/)).toBeVisible();

  const millis = async (table) => (await get(page, `/api/scores?game=swap&table=${table}`)).scores[0].millis;
  expect(await millis("time-4")).toBe((await millis("classic")) + 15_000);
  await page.goto("/scores?game=swap");
  await page.getByRole("radio", { name: "By time" }).check();
  await expect(page.locator("tbody td")).toContainText([/^\d:\d\d\.\d\d$/, /^3$/]);
  await page.getByRole("radio", { name: "6×6" }).check();
  await expect(page.getByText("No scores here yet.")).toBeVisible();
});

test("the gallery shows the most stars that a picture has earned, also on a new device", async ({ page }) => {
  const moves = await finishLevel(page);
  await expect(figure(page, "Par")).toHaveText(String(moves));
  await startSwap(page);
  await shuffle(page);
  await swap(page, ...(await badPair(page)));
  await solve(page);
  await expect(stars(page.getByRole("dialog"), 2)).toBeVisible();
  await expect.poll(async () => (await get(page, "/api/results")).results).toHaveLength(2);
  for (let device = 0; device < 2; device++) {
    await page.goto("/swap");
    await expect(stars(tile(page, "Red panda"), 3)).toBeVisible();
    await expect(page.locator(".picture-tiles .stars")).toHaveCount(1);
    await page.evaluate(() => localStorage.clear());
  }
});

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 360, height: 640 } });

  test("the best score and one's standing take a line, with the table a tap away or beside a wide board", async ({ page }) => {
    const moves = await finishLevel(page);
    await startSwap(page);
    await expect(button(page, "Scores")).toHaveText(`Best ${5 * moves} · You: number 1 of 1`);
    await expect(button(page, "Scores")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("table")).toBeHidden();
    await button(page, "Scores").tap();
    await expect(page.getByRole("dialog").getByRole("row", { name: /Aslı/ })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await page.setViewportSize({ width: 1280, height: 720 });
    await expect(page.getByRole("complementary").getByRole("row", { name: /Aslı/ })).toBeVisible();
    await expect(button(page, "Scores")).toBeHidden();
  });

  test("the scores page shows names first, under one line that unfolds the filters", async ({ page }) => {
    await finishLevel(page);
    await page.goto("/scores");
    const fold = page.locator(".table-filters > button");
    await expect(page.getByRole("link", { name: "Aslı" })).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("radio")).toHaveCount(0);
    await expect(fold).toHaveText(/^Swap · Classic.* · All time$/);
    await fold.tap();
    await page.getByRole("radio", { name: "This week" }).check();
    await expect(fold).toContainText("This week");
    await expect(fold).toHaveAttribute("aria-expanded", "true");
    await expectAccessible(page);
  });
});
