// The slips that people make cost no game. Minesweeper and the pictures have their own.
import { dailyRow, startDaily } from "../support/daily.js";
import { openSlide, shuffled, spots, tiles as slideTiles } from "../support/slide.js";
import { begin, goodPair, order, pieces, shuffle, startSwap, swap } from "../support/swap.js";
import { button, doubleTap, expect, phone, readout, test } from "../support/test.js";
import { endGame, finishWords, letters, startWords } from "../support/words.js";

const SMALL = "8 6 7 2 5 4 3 0 1";
const question = (page) => page.getByRole("dialog", { name: /\?$/ });
const savedClock = (page) => page.evaluate(() => JSON.parse(localStorage[`puzzlebox:save:${location.pathname.split("/").pop()}`]).record.clock);

test.use({ expectedErrors: /Failed to load resource/ });

test("starting over on the swap puzzle's daily board keeps the attempt", async ({ page }) => {
  await startDaily(page);
  await button(page, "Shuffle").click();
  await swap(page, ...(await goodPair(page)));
  const daily = page.url();
  await button(page, "Shuffle").click();
  await expect(question(page)).toContainText("keeps your daily attempt");
  await button(page, "Start over").click();
  await expect(readout(page, "Moves")).toHaveText("0");
  await page.goto("/");
  await dailyRow(page).getByRole("link", { name: /Begun: continue/ }).click();
  await expect(page).toHaveURL(daily);
  await expect(readout(page, "Moves")).toHaveText("1");
});

test("the sliding puzzle asks before a new shuffle, and keeps a daily attempt", async ({ page }) => {
  await openSlide(page, { board: SMALL });
  await page.keyboard.press("ArrowLeft");
  const [address, board] = [page.url(), await slideTiles(page)];
  await button(page, "Options").click();
  for (const name of ["Restart", "Easy 3×3", "6×6"]) {
    await button(page, name).click();
    await expect(question(page)).toContainText("your 1 move");
    await button(page, "Cancel").click();
  }
  await page.keyboard.press("Escape");
  await shuffled(page);
  expect([page.url(), await slideTiles(page)]).toEqual([address, board]);

  await startDaily(page, "Sliding");
  await shuffled(page);
  const daily = page.url();
  await button(page, "Options").click();
  await button(page, "Restart").click();
  await button(page, "New shuffle").click();
  await expect(page).not.toHaveURL(daily);
  await page.goto("/");
  await expect(dailyRow(page, "Sliding")).toContainText("Begun: continue");
});

for (const [hand, device] of Object.entries({ mouse: {}, finger: phone })) {
  test.describe(`a double tap by ${hand}`, () => {
    test.use(device);
    const finger = hand === "finger";

    test("leaves open the dialog that it opened", async ({ page }) => {
      await page.goto("/swap");
      await doubleTap(button(page, "Citrus"), { finger });
      await page.getByLabel("Your name").fill("Aslı");
      await button(page, "Start").click();
      await page.getByRole("link", { name: "Leave the game" }).click();
      await doubleTap(page.locator(".playing-as button"), { finger });
      await expect(button(page.getByRole("dialog"), "Somebody else")).toBeVisible();
    });

    test("on Resume does not reach the board, and on Undo undoes twice", async ({ page }) => {
      await openSlide(page, { board: "8 6 7 2 0 4 3 5 1" });
      for (const key of ["ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
      await button(page, "Pause").click();
      await doubleTap(button(page, "Resume"), { finger });
      await shuffled(page);
      await expect(readout(page, "Moves")).toHaveText("4");
      await doubleTap(button(page, "Undo"), { finger });
      await expect(readout(page, "Moves")).toHaveText("2");
    });
  });
}

test("a press during Peek ends it, and makes no move", async ({ page }) => {
  await startSwap(page);
  await shuffle(page);
  const [before, [one, other]] = [await order(page), await goodPair(page)];
  await page.locator(`[data-place="${one}"]`).press("Enter");
  await page.keyboard.press("v");
  await page.locator(`[data-place="${other}"]`).press("Enter");
  await expect(page.locator(".peek")).toBeHidden();
  expect(await order(page)).toEqual(before);

  await openSlide(page, { board: SMALL });
  await page.keyboard.press("v");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".peek")).toBeHidden();
  await expect(readout(page, "Moves")).toHaveText("0");
});

test("a press just outside the sliding board counts for the nearest tile", async ({ page }) => {
  await openSlide(page, { board: SMALL });
  const [{ x, width }, spot] = [await page.locator(".slide-board").boundingBox(), await spots(page)];
  await page.mouse.click(x + width + 12, spot(8).y);
  await expect(readout(page, "Moves")).toHaveText("1");
});

test("the swap board is the first Tab, and takes the focus after a shuffle or an arrow key", async ({ page }) => {
  await startSwap(page);
  await expect(page.locator(".game-board")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(pieces(page).first()).toBeFocused();
  await shuffle(page);
  await expect(pieces(page).first()).toBeFocused();
  await button(page, "Pause").press("ArrowDown");
  await expect(pieces(page).first()).toBeFocused();
});

test("a long list of games to continue says how long it is", async ({ page }) => {
  for (let games = 0; games < 6; games++) await openSlide(page, { board: SMALL });
  await page.getByRole("link", { name: "Leave the game" }).click();
  await button(page, "Show all 6 games").click();
  expect(await page.locator(".saved-games").evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
  await expect(page.locator(".saved-games li").nth(4).getByRole("link")).toBeFocused();
});

test("the menu stops the clock, and closing it carries on, unless the player had paused", async ({ page }) => {
  await begin(page);
  for (const start of [() => {}, () => startWords(page)]) {
    await start();
    await button(page, "Menu").click();
    await expect(page.locator(".game-cover")).toBeAttached();
    await page.keyboard.press("Escape");
    await expect(page.locator(".game-cover")).toBeHidden();
  }
  await button(page, "Pause").click();
  await button(page, "Menu").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Resume")).toBeVisible();
});

test("the word game's clock waits for its tiles", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/words");
  await button(page, "Play").waitFor();
  // The page's steady clock stands still, except when the test moves it.
  await page.evaluate(() => (performance.now = () => window.steady ?? 0));
  await button(page, "Play").click();
  await letters(page);
  await page.evaluate(() => (window.steady = 1_344));
  await button(page, "Pause").click();
  expect(await savedClock(page)).toBe(1_000);
});

test("a slip on End stops the clock, and typing on does not end the word game", async ({ page }) => {
  await startWords(page);
  await button(page, "End").click();
  await expect(page.locator(".game-cover")).toBeAttached();
  await page.keyboard.type("cat");
  await page.keyboard.press("Enter");
  await expect(page.locator(".words-board")).toBeVisible();
  await expect(button(page, "End")).toBeEnabled();
});

test("Enter after the end of a word game starts no other, and its review can be opened again", async ({ page }) => {
  await startWords(page);
  await finishWords(page);
  const review = page.url();
  await expect(page.locator("main")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByText(/number 1 in/)).toBeVisible();
  await button(page, "Play again").click();
  await letters(page);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Turn by turn" })).toBeVisible();

  // Also where the browser has let go of the game.
  await page.evaluate(() => localStorage.clear());
  await page.goto("/words/scores");
  await page.getByRole("link", { name: /from 1 word/ }).click();
  await page.getByRole("link", { name: "Result" }).click();
  await expect(page).toHaveURL(review);
  await expect(page.getByRole("heading", { name: "Turn by turn" })).toBeVisible();
});

test("Back closes a definition and keeps the review, however many were opened", async ({ page }) => {
  await startWords(page, { mode: "Path" });
  await endGame(page);
  const [review, chips] = [page.url(), page.locator(".words-missed .words-chip")];
  for (const close of [() => page.keyboard.press("Escape"), () => page.goBack(), () => page.reload().then(() => button(page, "Close").click())]) {
    await chips.first().press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await close();
    await expect(page).toHaveURL(review);
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(chips.first()).toBeVisible();
  }
  await page.goBack();
  await expect(page).toHaveURL(/\/words$/);
});

test("letters typed into a review's address are not called a word", async ({ page }) => {
  await startWords(page, { mode: "Path" });
  await endGame(page);
  await expect(page.locator(".words-missed .words-chip").first()).toBeVisible();
  await page.goto(`${page.url()}?word=xyzzy`);
  const dialog = page.getByRole("dialog");
  // The result is announced a moment later, from inside whichever dialog is open.
  await expect(dialog.locator(".spoken")).toContainText("0 points from 0 words");
  await expect(dialog.locator(".dialog-body p")).toHaveText("There is no definition of it here.");
});

test("a replay leads back to the table that it was opened from", async ({ page }) => {
  await startWords(page, { mode: "Path" });
  await finishWords(page);
  await expect(page.getByText(/number 1 in/)).toBeVisible();
  const table = "/scores?game=words&table=path&period=week&page=1";
  await page.goto(table);
  for (const back of [() => page.getByRole("link", { name: "Back to the scores" }).click(), () => page.goBack()]) {
    await page.locator(".scores a").press("Enter");
    await page.getByRole("slider").waitFor();
    await back();
    await expect(page).toHaveURL(table);
  }
});
