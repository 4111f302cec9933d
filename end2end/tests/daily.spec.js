// The daily boards follow the player's own calendar. The server's clock is the real one, so a fixed date is unranked.
import { readFileSync } from "node:fs";
import { DAY, dailyRow, startDaily, today } from "../support/daily.js";
import { gameId, get } from "../support/devices.js";
import { finishMines } from "../support/mines.js";
import { begin } from "../support/swap.js";
import { button, doubleTap, expect, expectAccessible, phone, setHidden, test } from "../support/test.js";
import { finishWords, letters } from "../support/words.js";

test.use({ expectedErrors: /Failed to load resource/ });

const link = (scope, name) => scope.getByRole("link", { name, exact: typeof name === "string" });
const streaks = (page) => page.locator(".daily-page .figures dd");
const storedGames = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("puzzlebox:save:")));

/** The word game's is the quickest board to finish. Gives its letters. */
async function playDaily(page, time) {
  if (time) await page.clock.setFixedTime(time);
  await startDaily(page, "Word game");
  const board = await letters(page);
  await finishWords(page);
  return board;
}

async function expectStreak(page, words, time) {
  if (time) await page.clock.setFixedTime(time);
  await page.goto("/");
  await expect(page.locator(".today-head .chip")).toHaveText(words);
}

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 360, height: 640 } });

  test("today's four boards are above the fold, and looking at one spends nothing", async ({ page, context }) => {
    await page.goto("/");
    for (const game of ["Swap puzzle", "Sliding puzzle", "Minesweeper", "Word game"]) {
      await expect(dailyRow(page, game)).toBeInViewport({ ratio: 1 });
      await dailyRow(page, game).tap();
      await expect(page.getByRole("heading", { name: game })).toBeVisible();
      await expect(page.getByText("your first attempt counts")).toBeVisible();
      await expect(button(page, "Start")).toBeInViewport({ ratio: 1 });
      if (game === "Swap puzzle") await expectAccessible(page);
      await page.goBack();
      await expect(dailyRow(page, game)).toContainText("Play now");
    }
    expect([await storedGames(page), await context.cookies()]).toEqual([[], []]);
  });

  test("a double tap on Start, Back and a second tab all lead to the one attempt", async ({ page, context }) => {
    const tab = await context.newPage();
    await tab.goto("/daily/words");
    await button(tab, "Start").waitFor();
    await page.goto("/daily/words");
    await doubleTap(button(page, "Start"), { finger: true });
    await letters(page);
    await expect(page.locator(".words-board [aria-pressed=true]")).toHaveCount(0);
    const attempt = page.url();
    await page.goBack();
    await button(page, "Continue").tap();
    await expect(page).toHaveURL(attempt);
    await link(page, "Leave the game").tap();
    await expect(page).toHaveURL("/");
    await button(tab, /^(Start|Continue)$/).tap();
    await expect(tab).toHaveURL(attempt);
    expect(await storedGames(page)).toHaveLength(1);
  });
});

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("a morning and the next evening make a streak, which only a missed day ends", async ({ page }) => {
    // The clocks change in the night between the two.
    await playDaily(page, "2025-03-08T09:00-08:00");
    await playDaily(page, "2025-03-09T18:00-07:00");
    await expectStreak(page, "2-day streak", "2025-03-10T23:59-07:00");
    await expectStreak(page, "No streak yet", "2025-03-11T00:01-07:00");
    await link(page, "No streak yet").click();
    await expect(streaks(page)).toHaveText(["0", "2"]);
    await expect(link(page, /: finished Word game$/)).toHaveText(["8", "9"]);
    await expect(link(page, /March 10, 2025: nothing finished/)).toBeVisible();
    await expect(link(page, /March 12/)).toHaveCount(0);
  });

  test("new boards come at the player's own midnight, with no reload", async ({ page }) => {
    await playDaily(page, "2025-06-02T23:30-07:00");
    await page.goto("/");
    await expect(page.getByText("New boards in 0 h 30 min")).toBeVisible();
    await expect(dailyRow(page, "Word game")).toContainText("from 1 word");
    await page.clock.setFixedTime("2025-06-03T00:00:01-07:00");
    await setHidden(page, false);
    await expect(dailyRow(page, "Word game")).toContainText("Play now");
    await expect(link(page, "1-day streak")).toBeVisible();
  });

  test("a day that is lost on a flight to Sydney does not end the streak", async ({ page, context, otherBrowser }) => {
    await playDaily(page, "2025-06-02T20:00-07:00");
    const landed = await otherBrowser({ timezoneId: "Australia/Sydney", storageState: await context.storageState() });
    await page.close();
    await expectStreak(landed, "1-day streak", "2025-06-04T07:00+10:00");
    await playDaily(landed);
    await expectStreak(landed, "2-day streak");
    await expect.poll(async () => (await get(landed, "/api/results")).results).toHaveLength(2);
    await landed.evaluate(() => localStorage.clear());
    await expectStreak(landed, "2-day streak");
  });
});

test("a date has one board and one table in every time zone, and its replays wait for one's own attempt", async ({ otherBrowser }) => {
  const [east, west] = [await otherBrowser({ timezoneId: "Pacific/Kiritimati" }), await otherBrowser({ timezoneId: "Pacific/Honolulu" })];
  // Their clocks show the same time, a day apart.
  await east.clock.setFixedTime(Date.now());
  await west.clock.setFixedTime(Date.now() + DAY);
  const board = await playDaily(east);
  await expect(east.getByText("Number 1, and the only one on this day’s table so far")).toBeVisible();
  const replay = `/replay/${gameId(east)}`;
  await west.goto(replay);
  await expect(west.getByText("Play it first")).toBeVisible();
  expect(await playDaily(west)).toBe(board);
  await expect(west.getByText(/Number [12] of 2 on this day’s table/)).toBeVisible();
  await west.goto(replay);
  await expect(west.getByRole("slider")).toBeVisible();
});

test.describe("in UTC", () => {
  test.use({ timezoneId: "UTC" });

  test("the calendar has yesterday's table, and its boards play unranked", async ({ page, otherBrowser }) => {
    // Yesterday's table is open until the end of today, and a test that began just before then would be too late.
    const now = Date.now() + 120_000;
    const early = await otherBrowser();
    const board = await playDaily(early, now - DAY);
    await expect(early.getByText("Number 1, and the only one")).toBeVisible();

    await page.clock.setFixedTime(now);
    await page.goto("/daily");
    const yesterday = (await today(page)) - 1;
    await page.goto(`/daily?day=${yesterday}`);
    await page.getByRole("radio", { name: "Words" }).check();
    await expect(page.locator(".scores tbody tr")).toHaveCount(1);
    await expectAccessible(page);
    await button(page.getByRole("listitem").filter({ hasText: "Word game" }), "Play unranked").click();
    expect(await letters(page)).toBe(board);
    await expect(page.locator(".game-title")).toContainText(/Board of .+Unranked/);
    await finishWords(page);
    await expect(page.getByText("A daily board counts only on its day")).toBeVisible();
    expect((await get(page, `/api/scores?game=words&table=daily&day=${yesterday}`)).scores).toHaveLength(1);
    await expectStreak(page, "No streak yet");
  });
});

test("a finished board leads on to the next, and its own page then shows the standing", async ({ page }) => {
  await playDaily(page);
  await link(page, "Next: Swap puzzle").click();
  await expect(page).toHaveURL("/daily/swap");
  await expect(button(page, "Start")).toBeVisible();
  await page.goto("/daily/words");
  await expect(page.getByText("Number 1, and the only one")).toBeVisible();
  await expect(page.locator(".scores .own")).toHaveCount(1);
  await expect(button(page, "Start")).toBeHidden();
  await expectAccessible(page);
});

test("a small phone shows a finished board's share button, and a pressed day's boards, with no scrolling by hand", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await playDaily(page, "2025-06-02T12:00Z");
  await page.goto("/daily/words");
  await expect(button(page, /^(Share|Copy) result$/)).toBeInViewport({ ratio: 1 });
  await page.goto("/daily");
  await link(page, /June 1, 2025/).click();
  await expect(page.locator(".daily-rows")).toBeInViewport({ ratio: 0.99 });
});

test("a result goes to the share sheet as text or as a picture, and names no word", async ({ page }) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => void window.shared.push(text ?? `${files[0].type} ${(await createImageBitmap(files[0])).width}`);
  });
  await playDaily(page);
  await button(page, "Share result").click();
  await button(page, "Share as a picture").click();
  const text = /^Puzzlebox daily, \w+ \d+, \d{4}\nWord game[^:\n]*: \d+ points from 1 word\n[▇▄▁✕]{10}\nhttp:\S+\/daily\/words$/;
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual([expect.stringMatching(text), expect.stringMatching(/^image\/png \d{3,}$/)]);
  await expectAccessible(page);
});

test("with no share sheet, a whole day is copied or saved as a picture", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await playDaily(page);
  await startDaily(page, "Minesweeper");
  await finishMines(page);
  await page.goto("/");
  await button(page, "Share this day").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(lines.slice(1, -1)).toEqual([/^Minesweeper: /, /^[▇▄▁]{10}$/, /^Word game/, /^[▇▄▁]{10}$/].map((line) => expect.stringMatching(line)));
  const [file] = await Promise.all([page.waitForEvent("download"), link(page, "Save as a picture").click()]);
  expect(readFileSync(await file.path()).toString("latin1", 1, 4)).toBe("PNG");
});

test("a desktop's home page has the week, the games to continue and one's pictures below the games", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await begin(page);
  const game = page.url();
  await page.goto("/");
  for (const name of ["Your week", "Games in progress", "Your pictures"]) await expect(page.getByRole("heading", { name })).toBeInViewport();
  await expect(link(page, /nothing finished$/)).toHaveCount(7);
  await expectAccessible(page);
  await link(page.locator(".home-unfinished"), /in place/).click();
  await expect(page).toHaveURL(game);
});
