// Drills, lessons, and Minesweeper's two optional aids.
import { minesGame, provedSafe, run, slideGame, submit, swapGame, wordsGame } from "../support/coach.js";
import { cell, clear, faces, finishMines, firstHint, mines, reveal, rightClick, safeCells, skipTutorial, startEasy, startMines } from "../support/mines.js";
import { tile } from "../support/slide.js";
import { click, order, startSwap } from "../support/swap.js";
import { button, expect, expectAccessible, letPass, test } from "../support/test.js";
import { letters } from "../support/words.js";

const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const message = (page) => page.locator(".game-message");
const figure = (page, label) => page.locator(".figures div", { hasText: label }).locator("dd");
const press = (page, name) => button(page, name).press("Enter");

async function passMines(page) {
  await expect(message(page)).toContainText("Open a cell that is certainly safe.");
  await cell(page, (await provedSafe(page))[0]).click();
  await expect(message(page)).toHaveText("Well done!");
  await press(page, "Next");
}

test("a lesson takes three boards, shows the answer after a slip, and is remembered", async ({ page }) => {
  await page.goto("/mines");
  await skipTutorial(page);
  await link(page, "Lessons").click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "The 1-2-1 pattern" }).click();
  await expect(message(page)).toContainText("1-2-1 along a wall");
  await expectAccessible(page);
  const safe = await provedSafe(page);
  await cell(page, (await faces(page)).findIndex((face, index) => face === "covered" && !safe.includes(index))).click();
  await expect(message(page)).toContainText("Not this time: your cell was not certainly safe. 1-2-1 pattern.");
  await expect(page.locator(".circled")).toHaveCount(3);
  await press(page, "Next");
  for (const board of [1, 2, 3]) {
    await expect(page.getByText(`Board ${board} of 3`)).toBeVisible();
    await passMines(page);
  }
  await press(page, "Next lesson");
  await expect(page.getByRole("heading", { name: "The 1-2-2-1 pattern" })).toBeVisible();
  await page.goto("/practice/mines");
  await expect(page.locator(".row-link", { hasText: "Done" })).toHaveText(/The 1-2-1 pattern/);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":save:"))), "a drill is no saved game").toEqual([]);
});

test("what was practised without a name goes to the first name, and to nobody after it", async ({ page }) => {
  await page.goto("/practice/mines/drills?lesson=one-number");
  for (let board = 0; board < 3; board++) await passMines(page);
  for (const [name, lessons] of [["Ada", 1], ["Ben", 0], ["Ada", 1]]) {
    await startSwap(page, { name });
    await page.goto("/practice/mines");
    await expect(page.locator(".row-link")).toHaveCount(7);
    await expect(page.locator(".learnt")).toHaveCount(lessons);
  }
});

test("an own mistake is drilled with fresh boards like it, comes back when missed, and fades when mastered", async ({ page }) => {
  await submit(page, minesGame({ seed: 12 }));
  await page.goto("/practice/mines");
  await expect(page.locator(".practice-topics li")).toHaveText(["The 1-1 pattern1"]);
  await link(page, "Start practice").click();
  await expect(page.getByText("From one of your games")).toBeVisible();
  await expect(page.locator(".circled")).toHaveCount(2);
  await press(page, "Answer");
  await press(page, "Next");
  await expect(page.getByText("A fresh board")).toBeVisible();
  await passMines(page);
  await expect(page.getByText("From one of your games")).toBeVisible();
  for (let drill = 3; drill <= 5; drill++) await passMines(page);
  await expect(page.getByRole("heading", { name: "You passed 4 of 5" })).toBeVisible();
  await link(page, "Back to practice").click();
  await expect(figure(page, "Later")).toHaveText("1");
  for (const days of [1, 3]) {
    await letPass(page, days * 86_400_000);
    await link(page, "Start practice").press("Enter");
    await expect(page.getByText("From one of your games")).toBeVisible();
    await passMines(page);
    await link(page, "Back to practice").press("Enter");
  }
  await expect(figure(page, "Mastered")).toHaveText("1");
  await expect(figure(page, "Due now")).toHaveText("0");
});

test("the swap puzzle's drill asks for one place, and is passed with its piece", async ({ page }) => {
  await submit(page, swapGame());
  await page.goto("/practice/swap");
  await expect(figure(page, "Due now")).toHaveText("3");
  await link(page, "Start practice").click();
  for (const source of ["From one of your games", "A fresh board"]) {
    await expect(page.getByText(source)).toBeVisible();
    const place = Number(await page.locator("[data-hinted]").getAttribute("data-place"));
    for (const pressed of [(await order(page)).indexOf(place), place]) await click(page.locator(`[data-place="${pressed}"]`));
    await expect(message(page)).toHaveText("Well done!");
    await press(page, "Next");
  }
});

test("the sliding puzzle's drill counts moves, and shows the way once they are used up", async ({ page }) => {
  await submit(page, slideGame());
  await page.goto("/practice/slide");
  await expect(figure(page, "Due now")).toHaveText("3");
  await link(page, "Start practice").click();
  await expect(page.locator("[data-goal]")).toHaveCount(2);
  const allowed = Number(/at most (\d+) moves/.exec(await message(page).textContent())[1]);
  for (let move = 0; move < allowed; move++) {
    await expect(message(page)).toContainText(`Moves so far: ${move}.`);
    await page.keyboard.press(move % 2 ? "ArrowDown" : "ArrowUp");
  }
  await expect(message(page)).toContainText("Not this time: the moves are used up.");
  await expect(tile(page, /sliding (\d+)/.exec(await message(page).textContent())[1])).toHaveAttribute("data-hint");
});

test("the word game's drill is a past board with a target, which a slip of the finger does not spend", async ({ page }) => {
  await submit(page, wordsGame());
  await page.goto("/practice/words");
  await expect(figure(page, "Due now")).toHaveText("3");
  await link(page, "Start practice").click();
  await expect(page.locator(".words-tile").first()).toHaveText("R");
  await expect(message(page)).toContainText(/Play one word that scores \d+ or more./);
  const points = await page.locator(".words-tile").evaluateAll((all) => Object.fromEntries(all.map((tile) => [tile.textContent.toLowerCase(), Number(tile.dataset.value)])));
  const worth = (word) => [...word].reduce((sum, letter) => sum + points[letter], 0);
  const [best] = run(`words find ${await letters(page)}`).split("\n").sort((one, other) => worth(other) - worth(one));
  for (const [word, answer] of [["xk", "Not in the dictionary."], [best, "Well done!"]]) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
    await expect(message(page)).toContainText(answer);
  }
});

async function switchOn(page, name) {
  await page.goto("/settings");
  await expect(page.getByRole("switch", { name })).not.toBeChecked();
  await page.getByRole("switch", { name }).check();
}

test("a flag turns into a question mark and then goes, the mark outlasts a reload, and the game stays ranked", async ({ page }) => {
  await switchOn(page, "Question marks");
  await startEasy(page);
  const [one, other] = await safeCells(page);
  for (const face of ["flagged", "covered, your question mark", "covered"]) {
    await rightClick(page, one);
    await expect.poll(async () => (await faces(page))[one]).toBe(face);
  }
  for (const index of [other, other]) await rightClick(page, index);
  await page.reload();
  await expect(cell(page, other)).toHaveClass(/doubted/);
  await expect(page.locator(".readout dd").first()).toHaveText("7");
  await expect(page.locator(".game-unranked")).toBeHidden();
  await firstHint(page);
  await expect(page.locator(".doubted"), "a hint has question marks of its own").toHaveCount(0);
  await reveal(page, other);
});

test("automatic flags lie on mines and make a game unranked, but leave the daily board alone", async ({ page }) => {
  await switchOn(page, "Automatic flags");
  await startMines(page, "Easy");
  await expect(message(page)).toContainText("This game is not ranked.");
  await reveal(page, 26);
  await expect(page.locator(".game-unranked")).toHaveText("Unranked");
  const flagged = (await faces(page)).flatMap((face, index) => (face === "flagged" ? [index] : []));
  expect(flagged.length).toBeGreaterThan(0);
  expect(await mines(page)).toEqual(expect.arrayContaining(flagged));
  await clear(page);
  await link(page, "Review").click();
  await expect(figure(page, "Wasted flags")).toHaveText("0");

  await page.goto("/daily/mines");
  await button(page, "Start").click();
  await finishMines(page);
  await expect(page.locator(".game-unranked")).toBeHidden();
});
