// Hints can be seen and read. What they say is checked in shared/tests/mines/explanations.rs.
import { cell, faces, firstHint, message, mines, reveal, rightClick, safeCells, startEasy, startMines } from "../support/mines.js";
import { button, expect, readout, test } from "../support/test.js";

const PHONES = [{ width: 360, height: 640 }, { width: 740, height: 360 }];
/** The most letters that a hint has. */
const LONGEST_HINT = 400;

/** The marked cells that are cut off by the edge of the view, or too small to read. */
function hardToSee(page, smallest = 20) {
  return page.locator(".zoomable").evaluate((viewport, smallest) => {
    const view = viewport.getBoundingClientRect();
    const marked = [...viewport.querySelectorAll(".circled, .boxed, .given, .questioned, .safe, .mine")];
    const isClear = ({ left, right, top, bottom, width }) => left >= view.left && right <= view.right && top >= view.top && bottom <= view.bottom && width >= smallest;
    return marked.length ? marked.filter((cell) => !isClear(cell.getBoundingClientRect())).map((cell) => cell.ariaLabel) : ["nothing is marked"];
  }, smallest);
}

/** Whether the whole text is on screen, clear of the board and the buttons. */
function messageFits(page) {
  return message(page).evaluate((box) => {
    const range = document.createRange();
    range.selectNodeContents(box);
    const [text, room] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
    const actions = document.querySelector(".game-actions").getBoundingClientRect();
    return text.top >= Math.max(room.top - 2, 0) && text.bottom <= actions.top + 2 && text.right <= innerWidth && actions.bottom <= innerHeight;
  });
}

async function carryOut(page) {
  for (const [index, face] of (await faces(page)).entries()) {
    if (face === "covered, red: a mine") await rightClick(page, index);
    if (face === "covered, ticked as safe") await cell(page, index).click();
  }
}

for (const viewport of PHONES) {
  test(`hints on a 50x50 board come into view, large enough to read, at ${viewport.width}x${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await startMines(page, [50, 50, 400], { anyway: true });
    await reveal(page, 1275);
    await firstHint(page);
    for (let hint = 0; hint < 8; hint++) {
      await expect.poll(() => hardToSee(page)).toEqual([]);
      expect(await messageFits(page)).toBe(true);
      await carryOut(page);
      await expect(message(page)).toContainText("A tap reveals");
      // Away from it all, so that the next hint has to pan.
      await page.locator(".zoomable").hover();
      await page.mouse.wheel(2000, 2000);
      await button(page, "Hint").click();
    }
  });

  test(`the longest hint fits, and the board neither turns nor jumps, at ${viewport.width}x${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await startEasy(page);
    const rows = await page.getByRole("row").count();
    await firstHint(page);
    await expect.poll(() => hardToSee(page)).toEqual([]);
    const [sentence, place] = [await message(page).textContent(), await cell(page, 26).boundingBox()];
    await carryOut(page);
    await expect(message(page)).toContainText("A tap reveals");
    expect(await cell(page, 26).boundingBox()).toEqual(place);
    await expect(page.getByRole("row")).toHaveCount(rows);

    await message(page).evaluate((box, text) => (box.textContent = text), `${sentence} `.repeat(9).slice(0, LONGEST_HINT));
    expect(await messageFits(page)).toBe(true);
  });

  test(`a loss on a zoomed board brings its ticks into view, and its message fits, at ${viewport.width}x${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await startMines(page, "Expert", { anyway: true });
    await reveal(page, 255);
    await button(page, "Zoom").click();
    await page.locator(".zoomable").hover();
    await page.mouse.wheel(2000, 2000);
    await button(page, "Finish").click();
    await button(page.getByRole("dialog"), "Finish").click();
    await expect(message(page)).toContainText("ticked");
    await expect.poll(() => hardToSee(page, 0)).toEqual([]);
    expect(await messageFits(page)).toBe(true);
  });
}

test("a hint names a wrong flag, and follows the player who puts it right", async ({ page }) => {
  await startEasy(page);
  await firstHint(page);
  const ticked = page.locator(".minefield .safe");
  for (;;) {
    await expect(message(page)).toContainText("circled");
    if (await ticked.count()) break;
    await carryOut(page);
    await page.keyboard.press("h");
  }
  await ticked.first().click({ button: "right" });
  await expect(message(page)).toContainText("ticked cell is wrong.");
  await ticked.first().click({ button: "right" });
  await expect(message(page)).toHaveText(/ticked cells? (is|are) safe\.$/);
});

test("after a loss with a flag on every safe cell, no tick is cited", async ({ page }) => {
  await startEasy(page);
  for (const index of await safeCells(page)) await rightClick(page, index);
  await reveal(page, (await mines(page))[0]);
  await expect(readout(page, "Status")).toHaveText("Lost");
  await expect(message(page)).toHaveText("That was a mine. No guess was needed: the numbers showed that a crossed-out flag was wrong.");
  await expect(page.locator(".minefield .safe")).toHaveCount(0);
});
