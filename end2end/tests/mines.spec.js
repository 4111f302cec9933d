import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startDaily } from "../support/daily.js";
import { cell, clear, faces, finishMines, firstHint, message, mines, openLobby, reveal, rightClick, safeCells, savedDeal, startEasy, startMines } from "../support/mines.js";
import { root } from "../support/programs.js";
import { button, expect, expectAccessible, readout, setHidden, test } from "../support/test.js";

const fixture = (name) => JSON.parse(readFileSync(join(root, "shared/tests/fixtures", name), "utf8"));
const figure = (page, label) => page.locator(".figures div", { has: page.getByText(label, { exact: true }) }).locator("dd");

test("a game by mouse survives a reload, is ranked, and enters the statistics", async ({ page }) => {
  const moves = fixture("mines-v1.json").events.filter((event) => event.includes("move")).map((event) => event.split(" ").slice(2));
  await startEasy(page);
  for (const [index, [kind, target]] of moves.slice(1).entries()) {
    await cell(page, target).click({ button: kind === "flag" ? "right" : "left" });
    if (index === 3) {
      const before = await faces(page);
      await page.reload();
      await expect.poll(() => faces(page)).toEqual(before);
      await expectAccessible(page);
    }
  }
  await expect(page.getByText("number 1 in Easy · No-guess")).toBeVisible();
  await expect(figure(page, "Time")).toHaveText(/^\d:\d\d\.\d\d$/);
  await expect(figure(page, "3BV/s")).toHaveText(/^\d+\.\d\d$/);
  await expect(figure(page, "Efficiency")).toHaveText(`${Math.round((100 * (await figure(page, "3BV").textContent())) / moves.length)}%`);

  await button(page, "Play again").click();
  await expect(readout(page, "Status")).toHaveText("Ready");
  await reveal(page, 26);
  const uncovered = (await faces(page)).filter((face) => face !== "covered").length;
  await reveal(page, (await mines(page))[0]);
  await page.goto("/statistics/mines");
  await expect(page.locator(".figures dd")).toHaveText(["2", "50%", /^\d:\d\d\.\d\d$/, String(53 + uncovered)]);
});

test("the browser deals what the server deals", async ({ page }) => {
  const boards = ["Easy", "Medium", "Expert", [30, 16, 170], [9, 9, 60]];
  for (const [index, [settings, seed, deal]] of fixture("mines-deals-v1.json").entries()) {
    await startMines(page, boards[index], { seed, random: settings.includes("random") });
    await reveal(page, settings.split(" ").at(-1));
    expect(await savedDeal(page)).toBe(deal);
  }
});

test("a number opens its neighbours by click, middle click or both buttons, and only with its flags", async ({ page }) => {
  await startMines(page, "Intermediate");
  await reveal(page, 136);
  const around = (index) => [...Array(256).keys()].filter((near) => Math.max(Math.abs((near % 16) - (index % 16)), Math.abs((near >> 4) - (index >> 4))) === 1);
  const bothButtons = async (target) => {
    await target.hover();
    for (const action of ["down", "up"]) for (const button of ["right", "left"]) await page.mouse[action]({ button });
  };
  const inFlagMode = async (target) => {
    await button(page, "Flag mode").click();
    await target.click();
  };
  for (const chord of [(target) => target.click(), (target) => target.click({ button: "middle" }), bothButtons, inFlagMode]) {
    const [before, laid, safe] = [await faces(page), await mines(page), await safeCells(page)];
    const unflagged = (index) => around(index).filter((near) => laid.includes(near) && before[near] === "covered");
    const number = before.findIndex((face, index) => face > 0 && unflagged(index).length && around(index).some((near) => safe.includes(near)));
    await cell(page, number).click();
    await expect(message(page)).toContainText("as many flags");
    expect(await faces(page)).toEqual(before);
    for (const mine of unflagged(number)) await rightClick(page, mine);
    await chord(cell(page, number));
    await expect.poll(async () => (await safeCells(page)).filter((index) => around(number).includes(index))).toEqual([]);
  }
});

test("covered cells look alike, and a move redraws only what it changed", async ({ page }) => {
  await startMines(page, "Expert");
  await reveal(page, 255);
  const looks = await page.locator(".minefield .tile").evaluateAll((all) => all.map((tile) => tile.outerHTML.replace(/data-cell="\d+"|Row \d+, column \d+/g, "")));
  expect(new Set(looks).size).toBe(1);
  await cell(page, 0).focus();
  await page.locator(".minefield").evaluate((board) => {
    window.touched = new Set();
    const note = (changes) => changes.forEach((change) => window.touched.add(change.target.dataset.cell));
    new MutationObserver(note).observe(board, { subtree: true, childList: true, attributes: true });
  });
  await page.keyboard.press("f");
  await expect(readout(page, "Mines")).toHaveText("98");
  expect(await page.evaluate(() => [...window.touched])).toEqual(["0"]);
});

test("a game is won by keyboard alone", async ({ page }) => {
  await page.goto("/mines");
  await expect(page.getByRole("dialog", { name: "Tutorial" })).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, /^Easy/).press("Enter");
  await expect(page.locator(".minefield [tabindex='0']")).toHaveCount(1);
  const walkTo = async (locator) => {
    const [row, column] = await locator.getAttribute("aria-label").then((name) => name.match(/\d+/g));
    for (const key of ["PageUp", "Home", ...Array(row - 1).fill("ArrowDown"), ...Array(column - 1).fill("ArrowRight")]) await page.keyboard.press(key);
    await expect(locator).toBeFocused();
  };
  const press = (key) => (locator) => walkTo(locator).then(() => page.keyboard.press(key));
  await reveal(page, 14, press("Enter"));
  await page.keyboard.press("m");
  await press("Space")(cell(page, (await mines(page))[0]));
  await expect(readout(page, "Mines")).toHaveText("6");
  await clear(page, press("r"));
  await expect(page.getByRole("heading", { name: "Field cleared!" })).toBeVisible();
});

test("hints ask first, explain, ignore a wrong flag, and lead to an unranked win", async ({ page }) => {
  await startEasy(page);
  const [laid, [wrong]] = [await mines(page), await safeCells(page)];
  await rightClick(page, wrong);
  await firstHint(page);
  await expect(message(page)).toHaveText(/^The circled \d .*, so /);
  await expectAccessible(page);
  while ((await safeCells(page)).length > 0 || (await faces(page))[wrong].startsWith("flagged")) {
    await expect(page.locator(".minefield :is(.safe, .mine)").first()).toBeVisible();
    for (const [index, face] of (await faces(page)).entries()) {
      if (face.includes("a mine") || face.includes("safe")) expect(laid.includes(index)).toBe(face.includes("a mine"));
      if (face === "covered, red: a mine" || face === "flagged, ticked as safe") await rightClick(page, index);
      if (face.includes("safe")) await cell(page, index).click();
    }
    await page.keyboard.press("h");
  }
  await expect(page.getByText("A hint or an undo was used.")).toBeVisible();
});

test("where nothing is certain a hint shows the odds, and a loss there is called forced", async ({ page }) => {
  await startMines(page, [2, 2, 1], { random: true });
  await reveal(page, 0);
  await firstHint(page);
  await expect(page.locator("[data-cell]")).toHaveText(["1", "33", "33", "33"]);
  await reveal(page, (await mines(page))[0]);
  await expect(message(page)).toContainText("The guess was forced: no cell was certainly safe. Your risk was 33.33%");
});

test("after a needless loss the board shows the safe cells, and can be retried unranked", async ({ page }) => {
  await startEasy(page);
  const [laid, safe] = [await mines(page), await safeCells(page)];
  await reveal(page, laid[0]);
  await expect(message(page)).toContainText("No guess was needed");
  const ticked = (await faces(page)).flatMap((face, index) => (face.includes("safe") ? [index] : []));
  expect(ticked.length > 0 && ticked.every((index) => safe.includes(index))).toBe(true);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Retry").click();
  await expect(cell(page, 26)).toHaveAccessibleName(/start here/);
  await finishMines(page);
  expect(await mines(page)).toEqual(laid);
  await expect(page.getByText("This board had been played before.")).toBeVisible();
});

test("Finish asks when flags are missing, and judges the flags", async ({ page }) => {
  await startEasy(page);
  for (const index of [(await mines(page))[0], (await safeCells(page))[0]]) await rightClick(page, index);
  await button(page, "Finish").click();
  await expect(page.getByRole("dialog")).toContainText("5 flags short");
  await button(page.getByRole("dialog"), "Finish").click();
  await expect(message(page)).toContainText("1 right flag, 1 wrong flag and 6 missed mines.");
  await expectAccessible(page);

  await button(page.locator(".game-actions"), "New game").click();
  await expect(readout(page, "Status")).toHaveText("Ready");
  await reveal(page, 26);
  for (const mine of await mines(page)) await rightClick(page, mine);
  await button(page, "Finish").click();
  await expect(page.getByRole("heading", { name: "Field cleared!" })).toBeVisible();
});

test("a custom board says why it is invalid, and the player chooses when no no-guess board exists", async ({ page }) => {
  await page.goto("/mines/custom");
  for (const [columns, rows, reason] of [["51", "5", "1 to 50 columns"], ["5", "2.5", "whole number"], ["3", "2", "at least 7 cells"]]) {
    await page.getByLabel("Columns").fill(columns);
    await page.getByLabel("Rows").fill(rows);
    await button(page, "Start").click();
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await expectAccessible(page);
  await startMines(page, [3, 3, 2]);
  await cell(page, 4).click();
  await button(page, "Try another cell").click();
  await cell(page, 4).click();
  await button(page, "Play a random board").click();
  await expect(message(page)).toContainText("at random");
  await reveal(page, 4);
  await expect(cell(page, 4)).toHaveText("2");
});

test("hiding the page covers the board, and no game with a move in it is dropped", async ({ page }) => {
  await startMines(page, [7, 7, 9]);
  await reveal(page, 24);
  await setHidden(page, true);
  await expect(cell(page, 24)).toBeHidden();
  await setHidden(page, false);
  const saved = page.locator(".saved-games li");
  for (let game = 1; game <= 10; game++) {
    await page.getByRole("link", { name: "Leave the game" }).click();
    await expect(saved).toHaveCount(game);
    await expect(saved.last()).toContainText(/Custom 7×7, 9 mines.*\d+% cleared · \d:\d\d · /);
    await button(page, /^Easy/).click();
    await reveal(page, 26);
  }
  await page.getByRole("link", { name: "Leave the game" }).click();
  await expect(saved).toHaveText([...Array(10).fill(/^Easy/), /^Custom/]);
});

test("the tutorial ends in a game, comes once and again from the drawer, and the help's questions expand", async ({ page }) => {
  await page.goto("/mines");
  for (const step of [1, 2, 3, 4]) {
    await expect(page.getByText(`${step} of 5`)).toBeVisible();
    if (step === 3) await expectAccessible(page);
    await button(page, "Next").click();
  }
  await button(page, "Done").click();
  await expect(readout(page, "Status")).toHaveText("Ready");
  await openLobby(page);
  await expectAccessible(page);
  for (const name of ["Tutorial", "Help"]) {
    await button(page, "Menu").click();
    await page.getByRole("navigation", { name: "Menu" }).getByRole("link", { name }).click();
    if (name === "Tutorial") await button(page, "Skip").click();
  }
  await expect(page.getByText("The mines are laid after")).toBeHidden();
  await page.getByText("Can the first cell be a mine?").click();
  await expect(page.getByText("The mines are laid after")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page).toHaveURL("/mines");
});

test("the daily board starts at its marked cell, and its replay shows the same board", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openLobby(page);
  await startDaily(page, "Minesweeper");
  await cell(page, 0).click();
  await expect(message(page)).toHaveText("Start at the marked cell.");
  await finishMines(page);
  await expect(page.getByText("Number 1, and the only one")).toBeVisible();
  const cleared = await faces(page);
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").press("End");
  await expect.poll(() => faces(page)).toEqual(cleared);
  await page.getByRole("slider").press("Home");
  await expect.poll(async () => (await faces(page)).includes("covered")).toBe(true);
});
