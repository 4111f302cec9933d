// Teach me, and solving for speed.
import { openSlide, shuffled, spots, steps, tile, tiles } from "../support/slide.js";
import { button, expect, expectAccessible, readout, test } from "../support/test.js";

const message = (page) => page.locator(".game-message");
const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

test("Teach me asks first, marks one goal at a time, follows a learner who strays, and leaves finished rows alone", async ({ page }) => {
  await openSlide(page, { board: "1 2 9 15 4 14 12 7 8 3 0 10 13 6 11 5", origin: "fresh" });
  await button(page, "Teach me").click();
  await button(page, "Play unranked").click();
  await expect(message(page)).toHaveText("Bring 3 and 4 in together. A row’s last tile cannot go in alone, so first park 3 in the corner, where 4 belongs.");
  await expect(page.locator(".game-unranked")).toHaveText("Unranked");
  await expect(page.locator(".slide-target")).toHaveText(["3"]);
  for (const number of [3, 4]) await expect(tile(page, number)).toHaveAttribute("data-goal");
  await expectAccessible(page);

  await page.keyboard.press("ArrowUp");
  const said = new Set();
  for (let board, rows = 0; (board = await tiles(page)).some((number, place) => number !== (place + 1) % 16); ) {
    const finished = Math.min(2, Math.floor(board.findIndex((number, place) => number !== place + 1) / 4));
    expect(finished).toBeGreaterThanOrEqual(rows);
    rows = finished;
    const [way, moves] = [await page.locator("[data-hint]").getAttribute("data-hint"), Number(await readout(page, "Moves").textContent())];
    said.add(await message(page).textContent());
    await page.keyboard.press(KEYS[way]);
    await expect(readout(page, "Moves")).toHaveText(String(moves + 1));
  }
  expect([...said].join()).toMatch(/Now they turn in.*Bring 5 to its marked place.*The last two rows go column by column/);
  await expect(page.getByRole("heading", { name: "Puzzle solved!" })).toBeVisible();
  await expect(page.locator("[data-goal], .slide-target")).toHaveCount(0);
});

test("a shortest hint takes over from Teach me, and T and Escape switch it", async ({ page }) => {
  await openSlide(page, { board: "8 6 7 2 5 4 3 0 1" });
  for (const [key, said, marked] of [["t", "Bring 1 to", 1], ["h", "The shortest solution takes 31 moves", 0], ["t", "Bring 1 to", 1], ["Escape", "Press a tile", 0]]) {
    await page.keyboard.press(key);
    await expect(message(page)).toContainText(said);
    await expect(page.locator("[data-goal]")).toHaveCount(marked);
  }
});

async function openSpeed(page) {
  await page.goto("/slide");
  await page.getByRole("link", { name: "Speed mode" }).click();
  await button(page, "Options").click();
  await button(page, "Easy 3×3").press("Enter");
  await expect(page.locator("[data-tile]")).toHaveCount(8);
  await expect(page.locator(".slide-board")).toBeFocused();
}

const seconds = (text) => Number(/\d+:([\d.]+)/.exec(text)[1]);
const average = (page, label) => page.locator(".speed-averages div", { hasText: label }).locator("dd").first();

test("a series is timed from each first move, has its averages, and stays out of the tables and statistics", async ({ page }) => {
  await openSpeed(page);
  await expectAccessible(page);
  const times = [];
  for (let solve = 0; solve < 5; solve++) {
    await expect(average(page, "Average of 5")).toHaveText("–");
    await expect(readout(page, "Time")).toHaveText("0:00.00");
    const [moves, began] = [steps(await tiles(page)), Date.now()];
    for (const { key } of moves) await page.keyboard.press(key);
    await expect(message(page)).toContainText("Solved in");
    times.push(seconds(await readout(page, "Time").textContent()));
    expect(times.at(-1)).toBeLessThanOrEqual((Date.now() - began) / 1000);
    await expect(readout(page, "Tiles/s")).toHaveText(/\d\.\d\d/);
    await page.keyboard.press("Space");
    await shuffled(page);
  }
  const middle = times.toSorted((one, other) => one - other).slice(1, 4);
  await page.reload();
  await expect(average(page, "Average of 5")).toHaveText(/\d/);
  expect(seconds(await average(page, "Average of 5").textContent())).toBeCloseTo((middle[0] + middle[1] + middle[2]) / 3, 1);
  await button(page, "Review").click();
  await expect(page.getByRole("heading", { name: "Row by row" })).toBeVisible();
  await page.goto("/statistics/slide");
  await expect(page.getByText("Nothing here yet.")).toBeVisible();
  expect((await (await page.request.get("/api/scores?game=slide&table=time-3")).json()).scores).toEqual([]);
});

test("tiles have a colour for each row and slide under the mouse, unless that is switched off", async ({ page }) => {
  await openSpeed(page);
  const colours = await page.locator("[data-tile]").evaluateAll((all) => all.map((tile) => getComputedStyle(tile).backgroundColor));
  expect(colours.map((colour) => colours.indexOf(colour))).toEqual([0, 0, 0, 3, 3, 3, 6, 6]);
  const spot = await spots(page);
  const hover = async (places) => {
    for (const { x, y } of places.map(spot)) await page.mouse.move(x, y);
  };
  const solve = (board) => hover([board.indexOf(0), ...steps(board).map(({ place }) => place)]);
  const board = await tiles(page);
  await hover([...board.keys()].filter((place) => board[place] !== 0));
  expect(await tiles(page), "the way to the gap moves nothing").toEqual(board);
  await solve(board);
  await expect(message(page)).toContainText("Solved in");
  await button(page, "Shuffle").click();
  await button(page, "Options").click();
  await page.getByRole("switch", { name: "Move by hovering" }).press("Space");
  await page.keyboard.press("Escape");
  await expect(page.locator(".slide-board")).toBeFocused();
  await solve(await tiles(page));
  await expect(readout(page, "Moves")).toHaveText("0");
});
