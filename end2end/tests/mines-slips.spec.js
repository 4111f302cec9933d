// No slip of the hand costs a game of Minesweeper, and what the screens around it say is true.
import { cell, clear, faces, firstHint, message, mines, openLobby, reveal, rightClick, safeCells, startEasy, startMines } from "../support/mines.js";
import { button, expect, middle, readout, settled, test } from "../support/test.js";

const dialog = (page) => page.getByRole("dialog");
const expectNewGame = (page) => expect(readout(page, "Status")).toHaveText("Ready");

const RESETS = [
  (page) => button(page, "Reset").click(),
  (page) => button(page, "New game").click(),
  (page) => page.keyboard.press("n"),
  (page) => page.keyboard.press("F2"),
];

test("Finish asks when there are too many flags", async ({ page }) => {
  await startMines(page, "Intermediate");
  await reveal(page, 136);
  for (const index of [...(await mines(page)), (await safeCells(page))[0]]) await rightClick(page, index);
  await button(page, "Finish").click();
  await expect(dialog(page)).toContainText("1 flag too many");
  await button(page, "Cancel").click();
  await expect(readout(page, "Status")).toHaveText("Playing");
});

test("neither Reset nor Retry comes to lie where Finish was", async ({ page }) => {
  for (const [width, height] of [[360, 640], [740, 360], [1280, 720]]) {
    await page.setViewportSize({ width, height });
    await startEasy(page);
    for (const index of [...(await mines(page)).slice(1), (await safeCells(page))[0]]) await rightClick(page, index);
    const [finish, address] = [await button(page, "Finish").boundingBox(), page.url()];
    await button(page, "Finish").click();
    await expect(readout(page, "Status")).toHaveText("Lost");
    await settled(page);
    expect(await button(page, "Result").boundingBox()).toEqual(finish);
    expect(page.url()).toBe(address);
  }
});

test("every way to reset drops a bare opening unasked, and asks after one more move", async ({ page }) => {
  await startEasy(page);
  for (const reset of RESETS) {
    await reset(page);
    await expectNewGame(page);
    await reveal(page, 26);
    await reveal(page, (await safeCells(page))[0]);
    const before = await faces(page);
    await reset(page);
    await button(dialog(page), "Cancel").click();
    expect(await faces(page)).toEqual(before);
    await reset(page);
    await button(dialog(page), "Reset").click();
    await expectNewGame(page);
    await reveal(page, 26);
  }
});

test("F2 starts a new game from the result of a win", async ({ page }) => {
  await startEasy(page);
  await clear(page);
  await expect(page.getByRole("heading", { name: "Field cleared!" })).toBeVisible();
  await page.keyboard.press("F2");
  await expectNewGame(page);
  await expect(dialog(page)).toHaveCount(0);
});

test("a mouse drag pans a zoomed board and changes no cell, in either mode, and a click still acts", async ({ page }) => {
  await startMines(page, [50, 50, 400], { anyway: true, random: true });
  await reveal(page, 1275);
  await button(page, "Zoom").click();
  const before = await faces(page);
  for (const shift of [-200, 200]) {
    const from = await middle(page.locator(".zoomable"));
    const { y } = await cell(page, 1275).boundingBox();
    await page.mouse.move(from.x + 300, from.y - shift / 2);
    await page.mouse.down();
    await page.mouse.move(from.x + 300, from.y + shift / 2, { steps: 10 });
    await page.mouse.up();
    await page.mouse.move(from.x, from.y, { steps: 2 });
    expect((await cell(page, 1275).boundingBox()).y - y).toBeCloseTo(shift, -2);
    expect(await faces(page)).toEqual(before);
    await page.keyboard.press("m");
  }
  const distance = (index) => Math.hypot((index % 50) - 25, Math.floor(index / 50) - 25);
  const nearest = (cells) => cells.sort((one, other) => distance(one) - distance(other))[0];
  await reveal(page, nearest(await safeCells(page)));
  await page.keyboard.press("m");
  await cell(page, nearest(await mines(page))).click();
  await expect(readout(page, "Mines")).toHaveText("399");
});

test("every save keeps its own mode, also one that an earlier release noted", async ({ page }) => {
  const saves = [];
  for (const switches of [0, 1, 2, 1]) {
    await startEasy(page);
    for (let done = 0; done < switches; done++) await page.keyboard.press("m");
    saves.push(page.url());
  }
  const prefix = await page.evaluate(() => Object.keys(localStorage).find((key) => key.endsWith("mines-modes")).replace("mines-modes", ""));
  await page.evaluate(([key, id]) => localStorage.setItem(key, id), [`${prefix}mines-switched`, saves[0].split("/").at(-1)]);
  for (const [index, flagging] of ["true", "true", "false", "true"].entries()) {
    await page.goto(saves[index]);
    await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", flagging);
  }
});

test("a slow deal is shown to be under way", async ({ page, context }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/solver.*\.js/, (route) => released.then(() => route.continue()));
  await startMines(page);
  await cell(page, 26).click();
  await expect(message(page)).toHaveText("Laying the mines…");
  await expect(page.locator(".game-board .spinner")).toBeVisible();
  release();
  await expect(readout(page, "Status")).toHaveText("Playing");
  await expect(page.locator(".game-board .spinner")).toHaveCount(0);
});

test("the lobby's best time comes from ranked games of the kind that the button starts", async ({ page }) => {
  const easy = button(page, /^Easy/);
  await startEasy(page);
  await firstHint(page);
  await expect(message(page)).toContainText("circled");
  await clear(page);
  await expect(page.getByText("A hint or an undo was used.")).toBeVisible();
  await openLobby(page);
  await expect(easy).toHaveText(/7 mines$/);

  await startEasy(page, { seed: "00000000000007eb", random: true });
  await clear(page);
  await expect(page.getByText("number 1 in Easy")).toBeVisible();
  await openLobby(page);
  await expect(easy).toContainText("Best 0:");
  await page.getByRole("switch", { name: "No-guess boards" }).check();
  await expect(easy).toHaveText(/7 mines$/);
});

test("the tutorial fits small screens, shows the mode button and Finish, and ends in a game", async ({ page }) => {
  for (const [width, height] of [[360, 640], [740, 360]]) {
    await page.setViewportSize({ width, height });
    await page.goto("/mines/tutorial");
    for (const [index, shown] of ["Uncover", "Numbers", "RevealFlag", "flagged", "HintFinish"].entries()) {
      await expect(dialog(page)).toContainText(shown);
      expect(await dialog(page).evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]), shown).toEqual([0, 0]);
      await button(page, index < 4 ? "Next" : "Done").click();
    }
    await expectNewGame(page);
    await page.goBack();
    await expect(page).toHaveURL("/mines");
  }
});

test("Finish asks while a hint shows a wrong flag, although the counter is at zero", async ({ page }) => {
  await startMines(page);
  await reveal(page, 26);
  for (const index of (await safeCells(page)).slice(0, 7)) await cell(page, index).click({ button: "right" });
  await expect(readout(page, "Mines")).toHaveText("0");
  await firstHint(page);
  // The first hints may be about mines.
  await expect(async () => {
    if (!/(is|are) wrong/.test(await message(page).textContent())) await button(page, "Hint").click();
    await expect(message(page)).toContainText(/(is|are) wrong/, { timeout: 2_000 });
  }).toPass();
  await button(page, "Finish").click();
  await expect(page.getByRole("dialog")).toContainText("The hint shows a wrong flag");
});

test("the tutorial leads back to the game that it was opened from", async ({ page }) => {
  await startMines(page, "Medium");
  const game = page.url();
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Tutorial" }).click();
  for (const name of ["Next", "Next", "Next", "Next", "Done"]) await button(page, name).click();
  await expect(page).toHaveURL(game);
});
