import { readFileSync } from "node:fs";
import { finishSlide, openSlide, shuffled, spots, startSlide, steps, tile, tiles } from "../support/slide.js";
import { button, expect, expectAccessible, phone, readout, test, touch } from "../support/test.js";

const SMALL = "8 6 7 2 5 4 3 0 1";
const board = async (page) => (await tiles(page)).join(" ");
const expectBoard = (page, text) => expect.poll(() => board(page)).toBe(text);
const frozen = JSON.parse(readFileSync(new URL("../../shared/tests/fixtures/slide-v1.json", import.meta.url)));

test("a picture is counted down, shuffled, solved by fast clicks and ranked", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/slide");
  await expect(button(page, "Medium 4×4")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await page.evaluate(() => {
    const seen = (window.seen = new Set());
    const note = () => seen.add(document.querySelector(".slide-board.whole ~ .slide-countdown")?.textContent || "3");
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await button(page, "Red panda").click();
  await shuffled(page);
  expect(await page.evaluate(() => [...window.seen])).toEqual(["3", "2", "1"]);

  const [moves, spot] = [steps(await tiles(page)), await spots(page)];
  for (const { place } of moves) await page.mouse.click(spot(place).x, spot(place).y);
  await page.mouse.click(spot(0).x, spot(0).y);
  const result = page.getByRole("dialog");
  await expect(result.getByText("Perfect: no solution is shorter than yours.")).toBeVisible();
  await expect(page.locator(".slide-board")).toBeInViewport({ ratio: 1 });
  await expect(result.locator(".figures dd").first()).toHaveText(String(moves.length));
  await expect(result.getByText(/number 1 in/)).toHaveCount(2);
  await expectAccessible(page);
  await result.getByRole("heading", { name: "Puzzle solved!" }).click();
  await expect(button(page, "Red panda")).toBeVisible();
  await expect(page.locator("tbody tr")).toContainText([String(moves.length)]);
});

test("the browser deals what the frozen record holds, and replays it to the same win", async ({ page }) => {
  await openSlide(page, { settings: frozen.settings, seed: frozen.seed });
  expect(`0 deal ${await board(page)}`).toBe(frozen.events[0]);
  await openSlide(page, { ...frozen, events: frozen.events.slice(0, -1) });
  await tile(page, frozen.events.at(-1).split(" ")[2]).click();
  await expect(page.getByRole("heading", { name: "Puzzle solved!" })).toBeVisible();
  await expect(async () => {
    await page.mouse.click(5, 5);
    await expect(button(page, "Red panda")).toBeVisible({ timeout: 500 });
  }).toPass();
});

test("a far tile pushes those between, a stuck one says why, and only what moved is redrawn", async ({ page }) => {
  await openSlide(page, { board: SMALL });
  await tile(page, 8).click();
  await expect(page.getByText("Only a tile in the gap’s row or column can slide.")).toBeVisible();
  await page.evaluate(() => {
    const touched = (window.touched = new Set());
    const note = (changes) => changes.forEach(({ target }) => touched.add(target.dataset.tile ?? "gap"));
    new MutationObserver(note).observe(document.querySelector(".slide-board"), { attributes: true, childList: true, subtree: true });
  });
  await tile(page, 6).click();
  await expectBoard(page, "8 0 7 2 6 4 3 5 1");
  await expect(readout(page, "Moves")).toHaveText("2");
  expect(await page.evaluate(() => [...window.touched].sort())).toEqual(["5", "6", "gap"]);
});

test("undo asks before it unranks a game, and redo plays the push again", async ({ page }) => {
  await openSlide(page, { board: SMALL, origin: "fresh" });
  await tile(page, 6).click();
  await button(page, "Undo").click();
  await button(page, "Cancel").click();
  await expect(readout(page, "Moves")).toHaveText("2");
  await page.keyboard.press("Control+z");
  await button(page, "Play unranked").click();
  await expectBoard(page, SMALL);
  await expect(page.locator(".game-title")).toContainText("Unranked");
  await button(page, "Redo").click();
  await expectBoard(page, "8 0 7 2 6 4 3 5 1");
});

test("a game is played from the list to the win by keyboard alone", async ({ page }) => {
  await page.goto("/slide");
  for (const name of ["Easy 3×3", "Citrus"]) {
    await expect(button(page, name)).toBeVisible();
    while (!(await button(page, name).evaluate((it) => it === document.activeElement))) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("application")).toBeFocused();
  await expect(page.locator(".game-board [tabindex='0']")).toHaveCount(1);
  await finishSlide(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Citrus")).toBeVisible();
});

test("leaving keeps the game, and coming back resumes it ahead of the list", async ({ page }) => {
  await startSlide(page, { size: "Hard 5×5" });
  for (const { key } of steps(await tiles(page)).slice(0, 3)) await page.keyboard.press(key);
  await expect(readout(page, "Time")).not.toHaveText("0:00");
  await button(page, "Pause").click();
  await expect(tile(page, 1)).toBeHidden();
  const state = async () => [await board(page), await page.locator(".readouts").textContent(), page.url()];
  const left = await state();
  await page.reload();
  await expect.poll(() => state().catch(() => {})).toEqual(left);
  await page.goto("/slide");
  await expect.poll(() => state().catch(() => {})).toEqual(left);
  await page.getByRole("link", { name: "Leave the game" }).click();
  await expect(button(page, "Hard 5×5")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Citrus").click();
  await shuffled(page);
  await page.goBack();
  await expect(button(page, "Citrus")).toBeVisible();
});

test("the menu reshuffles, at any size, and switches the numbers on", async ({ page }) => {
  await openSlide(page, { board: SMALL });
  await button(page, "Peek").click();
  await expect(page.locator(".peek").getByRole("img", { name: "Honey bee" })).toBeVisible();
  await button(page, "Options").click();
  await page.getByRole("switch", { name: /Numbers/ }).check();
  await expect(page.locator("[data-numbered]")).toHaveCount(8);
  await expectAccessible(page);
  await button(page, "8×8").click();
  await expect(page.locator(".playing [data-numbered]")).toHaveCount(63);
  const [first, address] = [await board(page), page.url()];
  await button(page, "Options").click();
  await button(page, "Restart").click();
  await expect(page).not.toHaveURL(address);
  await expect(page.locator(".playing [data-tile]")).toHaveCount(63);
  expect(await board(page)).not.toBe(first);
  await page.goto("/slide?from=game");
  await expect(button(page, "8×8")).toHaveAttribute("aria-pressed", "true");
});

test("tiles that look alike always have numbers, and so do all whose picture is gone", async ({ page }) => {
  await openSlide(page, { board: SMALL });
  await expect(page.locator("[data-numbered]")).toHaveCount(0);
  await openSlide(page, { settings: "8", picture: "red-panda" });
  await expect(page.locator("[data-numbered]").first()).toBeVisible();
  expect(await page.locator("[data-numbered]").count()).toBeLessThan(32);
  await openSlide(page, { board: SMALL, picture: "0".repeat(32) });
  await expect(page.locator("[data-numbered]")).toHaveCount(8);
});

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 360, height: 640 } });

  test("swipes and taps solve a board that fits the screen", async ({ page }) => {
    await openSlide(page, { board: SMALL });
    for (const part of [page.locator(".slide-board"), button(page, "Undo"), button(page, "Options")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    const spot = await spots(page);
    await touch(page, [[spot(1)], [spot(4)]]);
    await expectBoard(page, "8 0 7 2 6 4 3 5 1");
    // A swipe that starts anywhere moves the tile beside the gap.
    await touch(page, [[spot(8)], [spot(6)]]);
    await expectBoard(page, "8 7 0 2 6 4 3 5 1");
    await touch(page, [[spot(6)], [spot(8)]]);
    await expectBoard(page, "8 0 7 2 6 4 3 5 1");
    await expectAccessible(page);
    for (const { place } of steps(await tiles(page))) await page.touchscreen.tap(spot(place).x, spot(place).y);
    await expect(page.getByText("The shortest solution takes 31 moves. Yours took 2 more.")).toBeVisible();
  });
});
