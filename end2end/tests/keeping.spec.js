// Nothing is lost: without a network, without a server, in two tabs, with storage that fails.
import { dailyRow, startDaily } from "../support/daily.js";
import { gameId, runs, savedMoves } from "../support/devices.js";
import { quarters } from "../support/photos.js";
import { begin, finishLevel, goodPair, order, pieces, shuffle, solve, startSwap, swap } from "../support/swap.js";
import { button, expect, readout, setHidden, test, watchKeeping } from "../support/test.js";

test.use({ expectedErrors: /Failed to load resource/ });

test.describe("with a service worker, which has the scores page", () => {
  test.use({ serviceWorkers: "allow", expectedErrors: /Failed to (load|fetch)/ });

  test("a server that stops in mid-game costs no move, and gets the score once when it is back", async ({ page, server }) => {
    const kept = await watchKeeping(page);
    await begin(page);
    await kept();
    await server.stop();
    const moves = 1 + (await solve(page));
    await expect(page.getByText("Waiting for the server.")).toBeVisible();
    await page.getByRole("dialog").getByRole("link", { name: "Scores" }).click();
    await expect(button(page, "Offline")).toBeVisible();
    await expect(page.getByText(`Waiting to be sent: ${5 * moves} points`)).toBeVisible();

    await server.start();
    await expect(page.getByRole("link", { name: "Aslı" })).toBeVisible({ timeout: 30_000 });
    await expect(page.getByText("Waiting to be sent")).toBeHidden();
    await expect(button(page, "Offline")).toBeHidden();
    expect(await runs(server)).toMatchObject([{ name: "Aslı", moves }]);
  });
});

test("a score whose reply is lost is sent again and counts once", async ({ page, server }) => {
  await page.route("**/api/scores", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await begin(page);
  await solve(page);
  await expect(page.getByText("number 1 in Classic · All levels")).toBeVisible();
  expect(await runs(server)).toHaveLength(1);
});

test("the server's copy brings a game back to a browser whose storage was cleared", async ({ page }) => {
  await begin(page);
  const [address, before] = [page.url(), await order(page)];
  await page.getByRole("link", { name: "Leave the game" }).click();
  const id = address.split("/").pop();
  await expect.poll(async () => (await page.request.get(`/api/saves/${id}`)).text()).toContain("move");
  await page.evaluate(() => localStorage.clear());
  await page.goto(address);
  await button(page, "Resume").click();
  expect(await order(page)).toEqual(before);
});

test("two tabs keep their own games, and take turns at the same one", async ({ page, context }) => {
  await begin(page);
  const other = await context.newPage();
  await begin(other);
  await swap(page, ...(await goodPair(page)));
  await other.getByRole("link", { name: "Leave the game" }).click();
  await expect(other.getByRole("link", { name: /in place/ })).toHaveCount(2);

  await setHidden(page, true);
  await expect.poll(() => other.evaluate((id) => localStorage[`puzzlebox:save:${id}`].match(/ move /g).length, page.url().split("/").pop())).toBe(2);
  await other.goto(page.url());
  await swap(other, ...(await goodPair(other)));
  await expect(readout(page, "Moves")).toHaveText("3");
  await other.close();
  await setHidden(page, false);
  await button(page, "Resume").click();
  await solve(page);
  await expect(page.getByText("number 1 in Classic · All levels")).toBeVisible();
});

test("a game that outlives its browser's cookie keeps its result", async ({ page, context }) => {
  const saved = page.waitForResponse("**/api/saves/*");
  await begin(page);
  await saved;
  const address = page.url();
  await context.clearCookies();
  await page.reload();
  await expect(readout(page, "Time")).not.toHaveText("0:00");
  await button(page, "Pause").click();
  await expect(page).not.toHaveURL(address);
  await button(page, "Resume").click();
  await solve(page);
  await expect.poll(async () => (await (await page.request.get("/api/results")).json()).results).toMatchObject([{ ranked: false }]);
});

test("a run keeps its name when somebody else takes a turn in between", async ({ page, server }) => {
  await begin(page);
  const address = page.url();
  await startSwap(page, { name: "Bob" });
  await page.goto(address);
  await solve(page);
  await expect.poll(() => runs(server)).toMatchObject([{ name: "Aslı" }]);
});

test("a daily board that was given up says so, and is unranked from the start", async ({ page }) => {
  await startDaily(page);
  await shuffle(page);
  await page.getByRole("link", { name: "Leave the game" }).click();
  await button(page, "Delete this game").click();
  await expect(page.getByRole("dialog")).toContainText("your one attempt");
  await button(page, "Delete").click();
  await expect(dailyRow(page)).toContainText("Given up");
  await dailyRow(page).getByRole("link").click();
  await expect(page.getByText("You gave up your attempt.")).toBeVisible();
  await button(page, "Play unranked").click();
  await expect(page.locator(".game-title")).toContainText("Unranked");
});

test("one damaged save does not hide the others", async ({ page }) => {
  await page.route("**/api/saves/*", (route) => route.abort());
  await begin(page);
  const damaged = page.url().split("/").pop();
  await begin(page);
  await page.evaluate((id) => {
    localStorage.setItem(`puzzlebox:save:${id}`, '{"record":{"id":');
    for (const key of ["profile", "results", "pictures"]) localStorage.setItem(`puzzlebox:${key}`, "[7");
  }, damaged);
  await page.goto("/swap");
  await page.getByRole("link", { name: /in place/ }).click();
  await expect(readout(page, "Moves")).toHaveText("1");
});

const BROKEN_STORAGE = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
};

for (const [kind, script] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${kind} a game still plays, and says that it cannot save`, async ({ page, server }) => {
    await page.addInitScript(script);
    await begin(page);
    await expect(button(page, "Cannot save")).toBeVisible();
    await solve(page);
    await expect(page.getByText("number 1 in Classic · All levels")).toBeVisible();
    expect(await runs(server)).toMatchObject([{ name: "Aslı" }]);
  });
}

test("a tab that never lets go of the lock does not stop another from saving", async ({ page, context }) => {
  const sleeper = await context.newPage();
  await sleeper.goto("/about");
  await sleeper.evaluate(() => new Promise((held) => navigator.locks.request("puzzlebox-sync", () => new Promise(() => held())).catch(() => {})));
  await begin(page);
  await expect.poll(() => savedMoves(page, gameId(page))).toBe(1);
});

test("a value that does not fit holds up no other game", async ({ page }) => {
  await begin(page);
  await page.evaluate((id) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key === `puzzlebox:save:${id}`) throw new DOMException("Full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  }, gameId(page));
  await swap(page, ...(await goodPair(page)));
  await expect(button(page, "Cannot save")).toBeVisible();
  await page.route("**/api/**", (route) => route.abort());
  await page.getByRole("link", { name: "Leave the game" }).click();
  await button(page, "Citrus").click();
  await shuffle(page);
  await swap(page, ...(await goodPair(page)));
  await page.reload();
  await expect(readout(page, "Moves")).toHaveText("1");
});

test("when storage is full, caches and challenges make way before any game", async ({ page }) => {
  await finishLevel(page);
  await button(page, "Stop here").click();
  const finished = gameId(page);
  await page.goto("/swap", { waitUntil: "networkidle" });
  await page.route("**/api/**", (route) => route.abort());
  await page.evaluate(() => localStorage.setItem("puzzlebox:challenge:old", "x".repeat(5_000)));
  const spare = ["result-lines", "overview", "challenge:old", `save:${finished}`];
  const left = () => page.evaluate((keys) => keys.filter((key) => `puzzlebox:${key}` in localStorage), spare);
  const games = [];
  while ((await left()).length > 1) {
    await page.evaluate(fillStorage);
    await button(page, "Citrus").click();
    await shuffle(page);
    await swap(page, ...(await goodPair(page)));
    games.push(page.url());
    expect(await left()).toEqual(spare.slice(-(await left()).length));
    await expect(button(page, "Cannot save")).toBeHidden();
    await page.getByRole("link", { name: "Leave the game" }).click();
  }
  expect(await left()).toEqual([`save:${finished}`]);
  for (const address of games) {
    await page.goto(address);
    await expect(readout(page, "Moves")).toHaveText("1");
  }
});

function fillStorage() {
  for (let size = 1 << 23; size > 0; size >>= 1) {
    try {
      localStorage.setItem(`filler-${Math.random()}`, "x".repeat(size));
    } catch {
      // Half as much may fit.
    }
  }
}

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a picture that was seen on this device plays without a network", async ({ page, server }) => {
    await page.goto("/swap");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.locator("input[type=file]").setInputFiles(await quarters(page));
    await button(page, "Use this picture").click();
    const kept = () => page.evaluate(async () => (await (await caches.open("pictures")).keys()).length);
    await expect.poll(kept).toBe(2);
    await server.stop();
    await page.goto("/swap");
    await button(page, "Holiday").click();
    await button(page, "Skip").click();
    await expect(pieces(page)).toHaveCount(16);
    await button(page, "Peek").click();
    await expect(page.getByRole("img", { name: "Holiday" })).toBeVisible();
  });
});
