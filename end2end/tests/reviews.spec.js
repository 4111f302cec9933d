// Reviews of finished games, and the trends on the statistics page.
import { minesGame, slideGame, submit, swapGame, wordsGame } from "../support/coach.js";
import { cell, clear, faces, finishMines, startMines } from "../support/mines.js";
import { tiles } from "../support/slide.js";
import { finishLevel, order } from "../support/swap.js";
import { button, doubleTap, expect, expectAccessible, readout, test, watchKeeping } from "../support/test.js";
import { finishWords, startWords, wordBox } from "../support/words.js";

const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const moments = (page) => page.locator(".review .row-link");
const message = (page) => page.locator(".game-message");
const open = async (page, record) => page.goto(`/review/${await submit(page, record)}`);

test("a result leads to its review and Back to the result, and the coach is fetched only then", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => /\/(coach|more)-/.test(request.url()) && fetched.push(request.url()));
  await startMines(page, "Easy");
  await finishMines(page);
  expect(fetched).toEqual([]);
  await link(page, "Review").click();
  await expect(page.locator(".review-advice")).not.toBeEmpty();
  await expect(page.getByRole("figure")).toContainText("Cells uncovered");
  await link(page, "Back").click();
  await expect(page.getByRole("heading", { name: "Field cleared!" })).toBeVisible();
});

test("an old game of Minesweeper is reviewed from the statistics, and tried again unranked from its costliest moment", async ({ page }) => {
  await submit(page, minesGame({ seed: 12 }));
  await page.goto("/statistics/mines");
  await link(page, "Review").first().click();
  await expect(page.locator(".review-advice")).toHaveText("Work on the 1-1 pattern: you stopped for 4.9 s where that would have shown a move.");
  await expect(page.getByRole("row", { name: /The 1-1 pattern/ })).toContainText("4.9 s");
  await expectAccessible(page);
  await moments(page).first().click();
  await expect(message(page)).toContainText("a 1-1 pattern was waiting. 1-1 pattern. The circled 1 needs 1 mine.");
  await expect(page.locator(".circled, .boxed")).toHaveCount(2);
  await page.reload();
  const ticked = await page.locator(".safe").first().getAttribute("data-cell");
  const board = (await faces(page)).map((face) => face.split(",")[0]);
  await expectAccessible(page);

  await doubleTap(button(page, "Try it from here"));
  await expect(page.locator(".game-unranked")).toHaveText("Unranked");
  await expect.poll(() => faces(page)).toEqual(board);
  await cell(page, ticked).click();
  await clear(page);
  await expect(page.getByText("This board had been played before.")).toBeVisible();
  await page.goBack();
  await link(page, "Back to the review").click();
  await expect(page.locator(".review-advice")).toBeVisible();
  await link(page, "Back").click();
  await expect(page).toHaveURL(/statistics\/mines/);
  await expect(page.getByText("Your progress is drawn here")).toBeVisible();
  const { scores } = await (await page.request.get("/api/scores?game=mines&table=beginner")).json();
  expect(scores).toHaveLength(1);
});

test("a lost game's first moment is its last move, marked on the board as it stood", async ({ page }) => {
  const lost = minesGame({ seed: 12, loses: true });
  await open(page, lost);
  await expect(page.locator(".review-advice")).toContainText("Look for a safe cell before you guess");
  await moments(page).first().click();
  await expect(message(page)).toContainText(/You guessed, at a risk of \d+%, while a safe cell was known. That lost the game.|showed to be a mine/);
  await expect(page.locator(".safe, .mine").first()).toBeVisible();
  await expect(page.locator("[data-played]")).toHaveAttribute("data-cell", lost.events.at(-1).split(" ").at(-1));
  await expect(page.locator(".exploded, .missed")).toHaveCount(0);
});

test("a sliding game is split by rows, and a moment plays its better way", async ({ page }) => {
  await open(page, slideGame());
  await expect(page.getByRole("rowheader")).toHaveText(["1", "2", "3 and 4"]);
  await expect(moments(page)).toHaveCount(3);
  await moments(page).first().click();
  const [, low, high, best] = /Bringing (\d+) and (\d+) home took you \d+ moves. It can be done in (\d+)/.exec(await message(page).textContent()).map(Number);
  const before = Number(await readout(page, "Moves").textContent());
  await expect(page.locator("[data-goal]")).toHaveCount(2);
  await button(page, "Show me").click();
  await expect(readout(page, "Moves")).toHaveText(String(before + best));
  const board = await tiles(page);
  expect([board[low - 1], board[high - 1]]).toEqual([low, high]);
  await button(page, "Next").click();
  await expect(page.getByRole("heading", { name: "Moment 2 of 3" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(moments(page)).toHaveCount(3);
});

test("a swap game shows each mistake beside the right piece, and the slowest place on the picture", async ({ page }) => {
  await open(page, swapGame());
  await expect(page.locator(".swap-mistakes li")).toHaveText([/Row 1, column 3.*15You put3Belongs/, /Row 2, column 1.*9You put5Belongs/]);
  await expect(page.getByRole("img", { name: /The slowest places: Row 2, column 4: 13.5 s/ })).toBeVisible();
  await expectAccessible(page);
  await moments(page).first().click();
  await expect(page.locator("[data-hinted]")).toHaveCount(2);
  const [to, from] = await page.locator("[data-hinted]").evaluateAll((all) => all.map((piece) => Number(piece.dataset.place)));
  expect([to, (await order(page))[from]]).toEqual([7, 7]);
});

test("a run that goes on can be reviewed between its levels, and is still there afterwards", async ({ page }) => {
  await finishLevel(page);
  await link(page, "Review").click();
  await expect(page.getByRole("heading", { name: "The 4×4 board" })).toBeVisible();
  await page.goBack();
  await expect(button(page, /6×6/)).toBeVisible();
});

test("a word game gets a share, a title and words worth knowing, and a moment lays out the better word", async ({ page }) => {
  await open(page, wordsGame());
  await expect(page.getByText(/You scored \d+ where the best common words make \d+ in as many turns: that is \d+%/)).toBeVisible();
  await expect(page.locator(".words-title")).toHaveText("Word scout");
  const tip = page.locator(".words-tips li").first();
  await expect(tip).toContainText("One letter more than your");
  await expect(tip.locator(".row-text [lang]")).not.toBeEmpty();
  await expectAccessible(page);
  await tip.getByRole("button").click();
  await expect(page.getByRole("dialog")).toContainText("WordNet");
  await page.goBack();
  await moments(page).first().click();
  await expect(wordBox(page)).toHaveText(/had (\w+) for/.exec(await message(page).textContent())[1]);
  await button(page, "Try it from here").click();
  await expect(page.locator(".game-title")).toContainText("Retry · Classic practice");
});

test("trends say whether one is getting better, and mark the personal bests", async ({ page }) => {
  const games = [900, 950, 1000, 400, 450, 350].map((pace, index) => minesGame({ seed: [10, 11, 13, 15, 17, 23][index], pace }));
  await submit(page, ...games, minesGame({ seed: 12, loses: true }));
  await page.goto("/statistics/mines");
  await expect(page.locator(".trend h3")).toHaveText(["Time", "3BV/s", "Efficiency", "Win rate", "Time for each pattern"]);
  const time = page.locator(".trend").first();
  await expect(time).toContainText("You are getting better. Your last 3 wins average");
  const bests = games.filter((game, index) => games.slice(0, index).every((earlier) => earlier.clock > game.clock));
  await expect(time.locator(".chart-mark")).toHaveCount(bests.length);
  await expect(time).toContainText(`Best: 0:${(Math.floor(bests.at(-1).clock / 10) / 100).toFixed(2).padStart(5, "0")}`);
  await expectAccessible(page);
});

test.describe("without a connection", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test("a review whose coach or game cannot be fetched says so, and can be tried again", async ({ page, context }) => {
    const id = await submit(page, swapGame());
    for (const [lost, said] of [["**/api/replays/*", "The server cannot be reached"], ["**/coach-*.js", "The coach could not be loaded"]]) {
      await context.route(lost, (route) => route.abort());
      await page.goto(`/review/${id}`);
      await expect(page.getByRole("alert")).toContainText(said);
      await context.unrouteAll();
      await button(page, "Try again").click();
      await expect(moments(page)).toHaveCount(3);
    }
  });

  test.describe("after one visit", () => {
    test.use({ serviceWorkers: "allow" });

    test("a word game is reviewed with its meanings, and practised", async ({ page, server }) => {
      const kept = await watchKeeping(page);
      await page.goto("/");
      await kept();
      await server.stop();
      await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
      await startWords(page);
      await finishWords(page);
      await link(page, "Review").click();
      await expect(page.locator(".words-tips .row-text [lang]").last()).not.toBeEmpty();
      await link(page, "Practice").click();
      await link(page, "Start practice").click();
      await expect(page.getByText("From one of your games")).toBeVisible();
    });
  });
});

test("statistics and practice open on the game that was played last, and a review leads to a new one", async ({ page }) => {
  const id = await submit(page, minesGame());
  await Promise.all([page.waitForResponse(/\/api\/sync\/results/), page.goto("/")]);
  for (const name of ["Statistics", "Practice"]) {
    await expect(async () => {
      await page.goto("/");
      await button(page, "Menu").click();
      await link(page.getByRole("dialog"), name).click();
      await expect(page.getByRole("radio", { name: "Mines", exact: true })).toBeChecked({ timeout: 3_000 });
    }).toPass();
  }
  await page.goto(`/review/${id}`);
  await button(page, "New game").click();
  await expect(page).toHaveURL(/\/mines\/play\//);
});
