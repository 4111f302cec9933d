// What is built once must work in all four games.
import { dailyRow, startDaily } from "../support/daily.js";
import { GAMES } from "../support/games.js";
import { finishMines, startMines } from "../support/mines.js";
import { button, expect, expectAccessible, quickStart, test } from "../support/test.js";

const today = (page) => page.getByRole("region", { name: "Today’s boards" });
const ranked = (page) => page.getByText(/number \d+ in/).first();

/** The first deal of the game that the page has just finished. */
async function boardOf(page) {
  const record = await (await page.request.get(`/api/replays/${page.url().split("/").pop()}`)).json();
  return record.record.events.find((event) => event.includes(" deal ")).replace(/^\d+ /, "");
}

test.use({ expectedErrors: /Failed to load resource/ });

for (const { name, title, finish } of GAMES) {
  test(`${name}: the daily board is the same for everyone, and its replay opens after one's own attempt`, async ({ page, otherBrowser }) => {
    await startDaily(page, title);
    await finish(page);
    await expect(page.getByText("Number 1, and the only one on this day’s table so far")).toBeVisible();
    const [board, replay] = [await boardOf(page), `/replay/${page.url().split("/").pop()}`];
    await button(page, "Copy result").click();
    await expect(page.locator(".shared-text")).toHaveText(new RegExp(`^Puzzlebox daily, [A-Z][a-z]+ \\d+, \\d{4}\\s${title}: .+\\s[▇▄▁✕]{10}\\shttp\\S+/daily/${name}$`));
    await page.goto("/");
    await expect(today(page).getByText("1-day streak")).toBeVisible();
    await expect(dailyRow(page, title).getByRole("link")).toHaveClass(/done/);

    const other = await otherBrowser();
    await other.goto(replay);
    await expect(other.getByText("Play it first")).toBeVisible();
    await startDaily(other, title);
    await finish(other);
    await expect(other.getByText(/Number [12] of 2 on this day’s table/)).toBeVisible();
    expect(await boardOf(other)).toBe(board);
    await other.goto(replay);
    const position = other.getByRole("slider", { name: "Position" });
    await position.press("Home");
    const start = await other.locator(".game-board").innerHTML();
    await position.press("End");
    await expect.poll(() => other.locator(".game-board").innerHTML()).not.toBe(start);
    await expectAccessible(other);
  });

  test(`${name}: a challenge deals the very same board, unranked, with the result to beat`, async ({ page, otherBrowser }) => {
    await page.goto("/");
    await quickStart(page, title);
    await finish(page);
    await expect(ranked(page)).toBeVisible();
    await button(page, "Challenge a friend").click();
    const friend = await otherBrowser();
    await friend.goto(await page.locator(".shared-text").textContent());
    await button(friend, "Take the challenge").click();
    await finish(friend);
    await expect(friend.getByText(/You beat|dead heat|stays ahead/)).toBeVisible();
    await expect(friend.getByText("This board was sent by a friend.")).toBeVisible();
    expect(await boardOf(friend)).toBe(await boardOf(page));
  });
}

test("a result is announced inside its dialog, and leads to the table that it entered", async ({ page }) => {
  await startMines(page, "Beginner");
  await finishMines(page);
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("status").filter({ hasText: "Field cleared! Cleared in" })).toBeAttached();
  await dialog.getByRole("link", { name: "Scores" }).click();
  await expect(page.getByRole("radio", { name: "Beginner" })).toBeChecked();
  await expect(page.locator(".scores .own")).toHaveCount(1);
  await expect(page.locator(".app > .messages")).toBeAttached();
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit all four games play with no network, and each score arrives once", async ({ page, context, server }) => {
    test.slow();
    await page.goto("/");
    await expect(page.getByText("Ready to play offline")).toBeVisible({ timeout: 60_000 });
    const kept = await page.evaluate(async () => {
      const release = (await caches.keys()).find((name) => name.startsWith("release-"));
      return (await (await caches.open(release)).keys()).map((request) => request.url);
    });
    expect(kept.findIndex((url) => /worker-.*wasm/.test(url))).toBeLessThan(kept.findIndex((url) => /dictionary|gallery/.test(url)));

    await server.stop();
    await context.setOffline(true);
    for (const { title, finish } of GAMES) {
      await page.goto("/");
      await quickStart(page, title);
      await finish(page);
      await expect(page.getByText("Waiting for the server.")).toBeVisible();
    }
    await server.start();
    await context.setOffline(false);
    await expect(ranked(page)).toBeVisible({ timeout: 30_000 });
    await page.reload();
    const { results } = await (await page.request.get("/api/results")).json();
    expect(results.map(({ game, ranked }) => [game, ranked]).sort()).toEqual(GAMES.map(({ name }) => [name, true]).sort());
  });
});

const SCREENS = [[360, 640], [390, 844], [844, 390], [768, 1024], [1440, 900], [720, 450]];

// The last size is 1440x900 at 200% zoom.
test("no page scrolls sideways, and every board and its actions fit the screen", async ({ page }) => {
  test.slow();
  const overflow = () => page.evaluate(() => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]);
  const paths = ["/", "/swap", "/slide", "/mines", "/words", "/daily", "/daily/swap", "/scores", "/scores?game=mines", "/statistics/mines", "/profile", "/settings", "/about"];
  for (const path of paths) {
    await page.goto(path);
    await page.locator(".app main > *").first().waitFor();
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      expect((await overflow())[0], `${path} at ${width}x${height}`).toBeLessThanOrEqual(0);
    }
  }
  for (const { title } of GAMES) {
    await page.goto("/");
    await quickStart(page, title);
    await page.locator(".game-board [tabindex='0']").waitFor();
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const outside = () =>
        page.locator(".game-bar :is(a, button, dd), .game-board :is(button, [role=gridcell]), .game-actions button").evaluateAll((parts) =>
          parts.filter((part) => {
            const { left, top, right, bottom } = part.getBoundingClientRect();
            return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
          }).map((part) => part.outerHTML),
        );
      await expect.poll(outside, `${title} at ${width}x${height}`).toEqual([]);
      expect(await overflow()).toEqual([0, 0]);
    }
  }
});
