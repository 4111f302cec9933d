// What the screens say about a game is what happened in it.
import { dailyRow, startDaily } from "../support/daily.js";
import { link } from "../support/devices.js";
import { reveal, startMines } from "../support/mines.js";
import { finishSlide, openSlide, shuffled, startSlide } from "../support/slide.js";
import { badPair, begin, finishLevel, goodPair, shuffle, startSwap, swap } from "../support/swap.js";
import { button, expect, letPass, readout, test } from "../support/test.js";
import { endGame, finishWords, startWords } from "../support/words.js";

const SMALL = "8 6 7 2 5 4 3 0 1";
const badge = (page) => page.locator(".game-unranked");

test.use({ expectedErrors: /Failed to load resource/ });

const AFTER_A_LONG_PAUSE = {
  swap: [begin, ""],
  slide: [startSlide, "Time unranked"],
  mines: [(page) => startMines(page).then(() => reveal(page, 26)), "Unranked"],
  words: [startWords, "Unranked"],
};

for (const [game, [start, label]] of Object.entries(AFTER_A_LONG_PAUSE)) {
  test(`${game}: a long pause shows at once what it has cost`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await start(page);
    await button(page, "Pause").click();
    await expect(page.getByText("More than a minute of pauses")).toHaveCount(label ? 1 : 0);
    await expect(badge(page)).toHaveText("");
    await letPass(page, 61_000);
    await expect(badge(page)).toHaveText(label);
    await expect(page.getByText("It has been paused for more than a minute")).toHaveCount(label ? 1 : 0);
    await button(page, "Resume").click();
    await page.reload();
    await expect(badge(page)).toHaveText(label);
    const isWhole = (badge) => badge.scrollWidth <= badge.clientWidth && badge.getBoundingClientRect().right <= badge.closest(".game-title").getBoundingClientRect().right + 1;
    expect(await badge(page).evaluate(isWhole)).toBe(true);
  });
}

test("practice is unranked from the start", async ({ page }) => {
  await startWords(page, { practice: true });
  await expect(badge(page)).toHaveText("Unranked");
});

test("a game that the solver played is not called perfect", async ({ page }) => {
  await openSlide(page, { board: SMALL });
  await button(page, "Show me").click();
  await expect(page.locator(".slide-comparison")).toHaveText("The shortest solution takes 31 moves. With help, this game took 31.", { timeout: 60_000 });
});

test("a daily board that had help says so wherever it is shown, and is no best", async ({ page }) => {
  await startDaily(page, "Sliding");
  await shuffled(page);
  await button(page, "Hint").click();
  await button(page, "Play unranked").click();
  await expect(badge(page)).toHaveText("Unranked");
  await finishSlide(page);
  await button(page, "Copy result").click();
  await expect(page.locator(".shared-text")).toContainText("(unranked)");
  await page.goto("/");
  await expect(dailyRow(page, "Sliding")).toContainText("(unranked)");
  await page.goto("/statistics/slide");
  await expect(page.locator(".figures dd")).toHaveText(["1", "–", /\d/, "–", /\d/]);
});

test("a first result is no personal best, and a better one is", async ({ page }) => {
  await startWords(page);
  await finishWords(page, (words) => words.find((word) => /^[aeilnorstu]{2}$/.test(word)));
  await expect(page.getByText("This game: number 1 in Classic")).toBeVisible();
  await button(page, "Play again").click();
  await finishWords(page);
  await expect(page.getByText("Personal best: number 1 in Classic")).toBeVisible();
});

test("a tie shows the times that broke it, in a challenge and on a linked device", async ({ page, otherBrowser }) => {
  await startSlide(page, { size: "Easy 3×3" });
  const moves = await finishSlide(page);
  const time = await page.locator(".result .figures dd").nth(1).textContent();
  await button(page, "Challenge a friend").click();
  const friend = await otherBrowser();
  await friend.goto(await page.locator(".shared-text").textContent());
  await button(friend, "Take the challenge").click();
  await expect(readout(friend, "Time")).toHaveText("0:05", { timeout: 30_000 });
  await finishSlide(friend);
  await expect(friend.getByText("This board was sent by a friend.")).toBeVisible();
  const [address, tablet] = [friend.url(), await otherBrowser()];
  const comparison = new RegExp(`^(Your friend stays ahead|You beat your friend)\\.Their result: ${moves} moves in 0:\\d\\dTime breaks the tie: yours 0:\\d\\d\\.\\d\\d, theirs ${time}\\.$`);
  await expect(friend.locator(".comparison")).toHaveText(comparison);
  await link(friend, tablet);
  await tablet.goto(address);
  await expect(tablet.locator(".comparison")).toHaveText(comparison);
});

test("a challenge is not won with help", async ({ page, otherBrowser }) => {
  await startSlide(page, { size: "Easy 3×3" });
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await finishSlide(page);
  await button(page, "Challenge a friend").click();
  const friend = await otherBrowser();
  await friend.goto(await page.locator(".shared-text").textContent());
  await button(friend, "Take the challenge").click();
  await shuffled(friend);
  await button(friend, "Show me").click();
  await expect(friend.getByText("You had help, so this one has no winner.")).toBeVisible({ timeout: 60_000 });
});

test("tied rows of a table show their times, and a page past the end says so", async ({ page }) => {
  const row = (rank, score, millis) => ({ rank, id: String(rank).repeat(32), name: "Aslı", location: "", score, moves: 9, millis, reach: 9, at: 0 });
  const scores = [row(1, 90, 180_000), row(2, 70, 95_250), row(3, 70, 180_000)];
  await page.route(/api\/scores.*page=1/, (route) => route.fulfill({ json: { scores, more: false, own: null } }));
  await page.goto("/scores?game=words&table=classic&page=9");
  await expect(page.getByText("This table ends before page 9.")).toBeVisible();
  await button(page, "First page").click();
  await expect(page.locator(".tie-break")).toHaveText(["", "in 1:35.25", "in 3:00.00"]);
});

test("one's own replay ends at the recorded result, and shows the score and the moves", async ({ page }) => {
  const moves = await finishLevel(page);
  const score = await readout(page, "Score").textContent();
  await button(page, "Go on to 6×6").click();
  await shuffle(page);
  await swap(page, ...(await goodPair(page)));
  await page.goto(`/replay/${page.url().split("/").pop()}`);
  await page.getByRole("slider").press("End");
  await expect(page.locator(".swap-piece")).toHaveCount(16);
  await expect(readout(page, "Moves")).toHaveText(String(moves));
  await expect(readout(page, "Score")).toHaveText(score);
});

test("the end of a Survival run says why it ended", async ({ page }) => {
  await startSwap(page, { mode: "Survival" });
  await shuffle(page);
  for (let mistakes = 0; mistakes < 3; mistakes++) await swap(page, ...(await badPair(page)));
  await expect(page.getByRole("dialog")).toContainText("Your score fell to 0. A Survival run ends at 0 or below.");
});

test("games that were given up are counted apart, and go with the statistics", async ({ page }) => {
  await startWords(page);
  await endGame(page);
  await startMines(page);
  await reveal(page, 26);
  await page.getByRole("link", { name: "Leave the game" }).click();
  await button(page, "Delete this game").click();
  await button(page, "Delete").click();
  const givenUp = page.locator(".figures > div", { hasText: "Given up" }).locator("dd");
  await page.goto("/statistics/words");
  await expect(page.locator(".figures")).toBeVisible();
  await expect(givenUp).toBeHidden();
  await page.goto("/statistics/mines");
  await expect(givenUp).toHaveText("1");
  await page.getByRole("radio", { name: "Random" }).check();
  await expect(givenUp).toBeHidden();
  await page.getByRole("radio", { name: "No-guess" }).check();
  await button(page, "Delete these statistics").click();
  await button(page, "Delete").click();
  await expect(givenUp).toBeHidden();
});
