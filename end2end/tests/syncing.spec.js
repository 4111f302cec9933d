// The browser and the server stay in step through restores, links, deletions and wrong clocks.
import { DAY, dailyRow, startDaily, today } from "../support/daily.js";
import { gameId, get, link, runs, savedMoves } from "../support/devices.js";
import { quarters } from "../support/photos.js";
import { begin, finishLevel, goodPair, shuffle, solve, swap } from "../support/swap.js";
import { button, expect, setHidden, test } from "../support/test.js";

test.use({ expectedErrors: /Failed to load resource/ });

const savedGames = (page) => page.locator(".saved-games li");
const saves = async (page) => (await get(page, "/api/saves")).saves.map(({ id }) => id).sort();

async function deleteSave(page, id) {
  await page.goto("/swap");
  await button(savedGames(page).filter({ has: page.locator(`[href$="${id}"]`) }), "Delete this game").click();
  await button(page, "Delete").click();
  await expect.poll(() => saves(page)).not.toContain(id);
}

async function beginAndSave(page) {
  await begin(page);
  await expect.poll(() => savedMoves(page, gameId(page))).toBe(1);
  return gameId(page);
}

test("a server that is restored from a backup gets games, results and deletions again", async ({ page, server }) => {
  const deleted = await beginAndSave(page);
  const backup = server.backUp();
  await deleteSave(page, deleted);
  const moves = await finishLevel(page);
  await button(page, "Stop here").click();
  const open = await beginAndSave(page);

  await page.goto("about:blank");
  await server.restore(backup);
  expect(await runs(server)).toEqual([]);
  await page.goto("/swap");
  await expect.poll(() => runs(server)).toMatchObject([{ name: "Aslı", moves }]);
  await expect.poll(() => saves(page)).toEqual([open]);
  await expect(savedGames(page)).toHaveCount(1);
});

test("a daily from a clock that is fast waits, and is sent once the server takes it", async ({ page }) => {
  await page.addInitScript((ahead) => (Date.now = ((now) => () => now() + ahead)(Date.now)), 3 * DAY);
  await startDaily(page);
  const day = await today(page);
  await shuffle(page);
  await solve(page);
  await expect(page.getByText("That day has not begun yet. Check this device's clock. Your result is safe")).toBeVisible();
  // The server's clock cannot be moved from here. The simulation lets the day come.
  const again = page.waitForRequest("**/api/scores?utc_offset=*");
  await page.goto("/");
  expect((await again).postDataJSON().record.origin).toBe(`daily ${day}`);
});

test("a browser that joins with open games follows what the other device does with them", async ({ page, otherBrowser }) => {
  const joiner = await otherBrowser();
  const [finished, deleted] = [await beginAndSave(joiner), await beginAndSave(joiner)];
  await link(page, joiner);
  await deleteSave(page, deleted);
  await page.goto(`/swap/play/${finished}`);
  await button(page, "Resume").click();
  await solve(page);
  await button(page, "Stop here").click();
  await expect.poll(() => saves(page)).toEqual([]);

  await joiner.goto("/swap");
  await expect(button(joiner, "Red panda")).toBeVisible();
  await expect(savedGames(joiner)).toHaveCount(0);
  expect(await saves(page)).toEqual([]);
});

test("two tabs on a first visit are one player, also without Web Locks", async ({ page, context }) => {
  await context.addInitScript(() => Object.defineProperty(navigator, "locks", { value: undefined }));
  const tabs = [page, await context.newPage()];
  const players = [];
  const { promise: bothAsked, resolve } = withResolvers();
  // Neither request has a cookie, and neither reply arrives before the other request has left.
  await context.route("**/api/me", async (route) => {
    if (route.request().method() !== "POST") return route.continue();
    const reply = await fetch(route.request().url(), { method: "POST", headers: route.request().headers() });
    const body = await reply.text();
    if (players.push(JSON.parse(body).id) === 2) resolve();
    await bothAsked;
    await route.fulfill({ body, headers: Object.fromEntries(reply.headers) });
  });
  await Promise.all(tabs.map((tab) => tab.goto("/")));
  for (const tab of tabs) {
    await button(tab.getByRole("region", { name: "Swap puzzle" }), /Play|New game/).click();
    await shuffle(tab);
  }
  await expect.poll(() => saves(page)).toEqual(tabs.map(gameId).sort());
  expect(players).toEqual([players[0], players[0]]);
});

function withResolvers() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve };
}

test("deleted data stays deleted while another tab and a linked browser have a game open", async ({ page, context, otherBrowser, server }) => {
  await finishLevel(page);
  const [tab, phone] = [await context.newPage(), await otherBrowser()];
  await link(page, phone);
  await beginAndSave(tab);
  await beginAndSave(phone);
  await page.goto("/profile");
  await button(page, "Delete my data").click();
  await button(page, "Delete everything").click();
  await expect(button(page, "Play")).toHaveCount(4);

  await swap(phone, ...(await goodPair(phone)));
  for (const other of [tab, phone]) {
    await expect(other).toHaveURL(/\/swap\?/);
    await other.reload({ waitUntil: "networkidle" });
    expect(await other.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Aslı|save:/);
  }
  expect(server.backUp()).not.toMatch(/Aslı|classic/);
  await beginAndSave(phone);
});

test("a daily that is begun or given up on one device is so on the other", async ({ page, otherBrowser }) => {
  const phone = await otherBrowser();
  await link(page, phone);
  await startDaily(page);
  await expect.poll(() => saves(page)).toHaveLength(1);
  await setHidden(phone, false);
  await expect(dailyRow(phone)).toContainText("Begun");
  await dailyRow(phone).getByRole("link").click();
  await expect(phone).toHaveURL(page.url());

  await page.goto("/about");
  await shuffle(phone);
  await deleteSave(phone, gameId(phone));
  await page.getByRole("link", { name: "Puzzlebox" }).click();
  await expect(dailyRow(page)).toContainText("Given up");
});

test("clearing statistics keeps the streak and today's mark, also on a new device", async ({ page }) => {
  await startDaily(page);
  await shuffle(page);
  await solve(page);
  await page.goto("/statistics/swap");
  await button(page, "Delete these statistics").click();
  await button(page, "Delete").click();
  await expect(page.getByText("Nothing here yet.")).toBeVisible();
  for (let device = 0; device < 2; device++) {
    await page.goto("/");
    await expect(page.getByText("1-day streak")).toBeVisible();
    await expect(dailyRow(page)).toContainText("points in");
    await page.evaluate(() => localStorage.clear());
  }
});

test("boards without a move make room, and a begun daily and a run stay", async ({ page }) => {
  const run = await beginAndSave(page);
  await startDaily(page);
  await button(page, "Shuffle").click();
  const daily = gameId(page);
  await page.getByRole("link", { name: "Leave the game" }).click();
  await page.getByRole("link", { name: "Swap puzzle", exact: true }).click();
  for (let board = 0; board < 22; board++) {
    await button(page, "Citrus").click();
    await button(page, "Shuffle").click();
    await page.getByRole("link", { name: "Leave the game" }).click();
  }
  await expect(savedGames(page)).toHaveCount(20);
  await expect.poll(() => saves(page)).toHaveLength(20);
  expect(await saves(page)).toEqual(expect.arrayContaining([run, daily]));
});

test("only new moves travel, and an app that has nothing new fetches nothing", async ({ page }) => {
  await finishLevel(page);
  await beginAndSave(page);
  const sent = page.waitForRequest((request) => request.postData()?.includes(" move "));
  await swap(page, ...(await goodPair(page)));
  expect((await sent).postDataJSON().events).toHaveLength(1);

  await page.getByRole("link", { name: "Leave the game" }).click();
  await page.goto("/about", { waitUntil: "networkidle" });
  const replies = [];
  page.on("response", (reply) => reply.url().includes("/api/") && replies.push(reply.status()));
  await page.reload({ waitUntil: "networkidle" });
  await expect.poll(() => replies).toEqual([204]);
});

test("a crop whose reply is lost makes one picture, and deleting it counts a linked device's save", async ({ page, otherBrowser }) => {
  const phone = await otherBrowser();
  await link(page, phone);
  await page.goto("/swap");
  await page.locator("input[type=file]").setInputFiles(await quarters(page));
  await expect(button(page, "Use this picture")).toBeVisible();
  await page.route("**/api/pictures", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Use this picture").click();
  await expect(page.getByText("The server cannot be reached.")).toBeVisible();
  await button(page, "Use this picture").click();
  await expect(page.getByLabel("Your name")).toBeVisible();
  await page.keyboard.press("Escape");
  expect((await get(page, "/api/pictures")).pictures).toHaveLength(1);

  await phone.goto("/swap");
  await button(phone, "Holiday").click();
  await button(phone, "Skip").click();
  await shuffle(phone);
  await expect.poll(() => saves(page)).toHaveLength(1);
  await button(page, "Rename or delete Holiday").click();
  await button(page, "Delete").click();
  await expect(page.getByText("One saved game uses it.")).toBeVisible();
});
