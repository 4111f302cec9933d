// The swap puzzle with no points and no clock.
import { gameId, get, savedMoves } from "../support/devices.js";
import { ratio, widePhoto } from "../support/photos.js";
import { badPair, exchange, goodPair, order, pieces, tap } from "../support/swap.js";
import { button, expect, expectAccessible, phone, setHidden, test } from "../support/test.js";

const marked = (page) => page.locator("[data-hinted]").evaluateAll((all) => all.map(({ dataset }) => Number(dataset.place)));
const placed = async (page) => (await order(page)).filter((piece, place) => piece === place).length;

async function openLobby(page, size) {
  await page.goto("/swap");
  await expect(page.getByRole("radio", { name: "Classic" })).toBeChecked();
  await page.getByRole("radio", { name: "Relaxed" }).check();
  await page.getByRole("radio", { name: size, exact: true }).check();
}

async function startWide(page, size) {
  await openLobby(page, size);
  await page.locator("input[type=file]").setInputFiles(await widePhoto(page));
  await button(page, "Use this picture").click();
  await pieces(page).first().waitFor();
}

async function finish(page) {
  for (let pair; (pair = await goodPair(page)); ) await exchange(page, ...pair);
  await expect(page.getByRole("dialog", { name: "Result" })).toBeVisible();
}

test.describe("on a phone", () => {
  test.use(phone);

  test("six pieces start shuffled, cost nothing to try, and can be finished by following the marks", async ({ page }) => {
    await page.clock.install();
    await openLobby(page, "6");
    await expectAccessible(page);
    await button(page, "Red panda").tap();
    await expect(pieces(page)).toHaveCount(6);
    expect(await placed(page)).toBe(0);
    await expect(page.locator(".readout").or(button(page, "Pause")).or(button(page, "Shuffle"))).toHaveCount(0);
    await expect(button(page, "Guide")).toHaveAttribute("aria-pressed", "true");
    await exchange(page, ...(await badPair(page)), tap);
    await expect(page.locator(".swap-points")).toBeEmpty();

    await setHidden(page, true);
    await setHidden(page, false);
    await expect(page.locator(".game-cover")).toBeHidden();
    while (await goodPair(page)) {
      const before = await placed(page);
      await page.clock.fastForward(6_000);
      await expect(page.locator(".swap-finger")).toBeVisible();
      await exchange(page, ...(await marked(page)), tap);
      expect(await placed(page)).toBeGreaterThan(before);
    }
    await expect(page.getByRole("dialog", { name: "Result" }).locator(".figures dt")).toHaveText(["Pieces", "Moves"]);
    await expectAccessible(page);
  });
});

test("about 200 nearly square pieces fit a wide photo, and are kept with every move", async ({ page }) => {
  await startWide(page, "200");
  const { length } = await order(page);
  expect(Math.abs(length - 200)).toBeLessThan(20);
  expect(await ratio(page.locator(".swap-board"))).toBeCloseTo(16 / 9, 1);
  expect(Math.abs((await ratio(page.locator(".swap-piece").first())) - 1)).toBeLessThan(0.15);
  await expect(page.locator(".swap-board")).toBeInViewport({ ratio: 0.99 });
  await exchange(page, ...(await goodPair(page)));
  const before = await order(page);
  await page.getByRole("link", { name: "Leave the game" }).click();
  const saved = page.getByRole("link", { name: new RegExp(`Relaxed, ${length} pieces`) });
  const id = (await saved.getAttribute("href")).split("/").pop();
  await expect.poll(() => savedMoves(page, id)).toBe(1);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await saved.click();
  expect(await order(page)).toEqual(before);
  await exchange(page, ...(await goodPair(page)));
});

test("two tabs take turns at one game, and are still while nobody moves", async ({ page, context }) => {
  await openLobby(page, "24");
  await button(page, "Play").click();
  await exchange(page, ...(await goodPair(page)));
  const second = await context.newPage();
  await second.goto(page.url());
  for (const [mover, watcher] of [[second, page], [page, second], [second, page]]) {
    await expect.poll(() => order(mover)).toEqual(await order(watcher));
    const before = await placed(mover);
    await exchange(mover, ...(await goodPair(mover)));
    await expect.poll(() => placed(watcher)).toBeGreaterThan(before);
  }
  expect(gameId(second)).toBe(gameId(page));
  await expect.poll(() => savedMoves(page, gameId(page))).toBe(4);

  const writes = await second.evaluate(async () => {
    let count = 0;
    addEventListener("storage", () => count++);
    await new Promise((resolve) => setTimeout(resolve, 500));
    return count;
  });
  expect(writes).toBeLessThan(5);
});

test("Hint shows where the chosen piece belongs, and Guide lays a faint picture under the pieces", async ({ page }) => {
  await openLobby(page, "24");
  await button(page, "Play").click();
  const home = (await order(page))[7];
  await pieces(page).nth(7).click();
  await button(page, "Hint").click();
  await expect.poll(() => marked(page)).toEqual([7, home].sort((one, other) => one - other));
  await expectAccessible(page);
  await pieces(page).nth(home).click();
  await expect(pieces(page).nth(home)).toHaveAccessibleName(/in place$/);
  expect(await marked(page)).toEqual([]);

  const under = () => page.locator(".swap-board").evaluate((board) => getComputedStyle(board, "::before").backgroundImage);
  expect(await under()).toBe("none");
  await button(page, "Guide").click();
  await expect.poll(under).toContain("red-panda");
  await page.reload();
  await expect.poll(under).toContain("red-panda");
});

test("a relaxed game is replayed and sent like any other, and enters no table", async ({ page, otherBrowser }) => {
  await startWide(page, "6");
  const [id, dealt] = [gameId(page), await order(page)];
  const detour = await badPair(page);
  for (let swaps = 0; swaps < 2; swaps++) await exchange(page, ...detour);
  await finish(page);
  await expect.poll(async () => (await get(page, "/api/results")).results).toMatchObject([{ id, game: "swap-relaxed" }]);
  expect((await get(page, "/api/scores?game=swap")).scores).toEqual([]);

  await button(page, "Challenge a friend").click();
  await button(page, "With my picture").click();
  const friend = await otherBrowser();
  await friend.goto(await page.locator(".shared-text").textContent());
  await button(friend, "Take the challenge").click();
  await expect.poll(() => order(friend)).toEqual(dealt);
  await expect.poll(() => ratio(friend.locator(".swap-board"))).toBeCloseTo(16 / 9, 1);
  await finish(friend);
  await expect(friend.locator(".comparison")).toContainText("You beat");

  await page.goto(`/replay/${id}`);
  await page.getByRole("slider").fill("4");
  await expect.poll(() => placed(page)).toBeLessThan(6);
  await page.getByRole("slider").press("End");
  await expect.poll(() => placed(page)).toBe(6);
  await expect(page.locator(".readout")).toHaveCount(0);
});
