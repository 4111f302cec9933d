// Several people take turns at one browser.
import { dailyRow, startDaily } from "../support/daily.js";
import { link, runs } from "../support/devices.js";
import { finishMines, startMines } from "../support/mines.js";
import { quarters } from "../support/photos.js";
import { finishLevel, pieces, shuffle, solve } from "../support/swap.js";
import { button, expect, expectAccessible, phone, setHidden, test } from "../support/test.js";

const people = (page) => page.getByRole("group", { name: "Who is playing?" });
const names = async (server) => (await runs(server)).map(({ name }) => name).sort();

async function rename(page, name) {
  await page.goto("/profile", { waitUntil: "networkidle" });
  await page.getByLabel("Name", { exact: true }).fill(name);
  await Promise.all([page.waitForResponse("**/api/me"), button(page, "Save").click()]);
}

test("two people have their own ranks, statistics and daily boards, a tap apart", async ({ page }) => {
  await finishLevel(page, { name: "Aslı" });
  await finishLevel(page, { name: "Bob" });
  await expect(page.getByText(/This game: number \d in Classic · All levels/)).toBeVisible();
  await expect(page.locator(".game-title")).toContainText("Bob · Classic");
  await finishLevel(page, { name: "Bob" });

  await page.goto("/scores");
  await expect(page.locator("tbody tr")).toHaveCount(2);
  for (const name of ["Aslı", "Bob"]) {
    await button(people(page), name).click();
    await expect(page.locator("tr.own")).toHaveText([new RegExp(name)]);
  }
  await page.goto("/statistics/swap");
  for (const [name, count] of [["Aslı", "1"], ["Bob", "2"]]) {
    await button(people(page), name).click();
    await expect(page.locator(".figures dd").first()).toHaveText(count);
  }

  await page.goto("/");
  await expectAccessible(page);
  await startDaily(page);
  await shuffle(page);
  await solve(page);
  await page.goto("/");
  await expect(dailyRow(page)).toContainText("points in");
  await button(people(page), "Aslı").click();
  await expect(dailyRow(page)).toContainText("Play now");
  await expect(button(page.getByRole("banner"), "Aslı")).toBeVisible();
});

test("a new photo offers the current name, and Skip plays under none", async ({ page, server }) => {
  await finishLevel(page, { name: "Aslı" });
  await page.goto("/swap");
  await page.locator("input[type=file]").setInputFiles(await quarters(page));
  await button(page, "Use this picture").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Aslı");
  await button(page, "Skip").click();
  await shuffle(page);
  await solve(page);
  await expect.poll(() => names(server)).toEqual(["", "Aslı"]);
  await expect(page.getByLabel("Put your name on it?")).toBeHidden();

  await page.goto("/swap");
  await button(page, "Citrus").click();
  await expect(pieces(page)).toHaveCount(16);
  await finishLevel(page, { name: "Bob" });
  expect(await names(server)).toEqual(["", "Aslı", "Bob"]);
});

test("a name is asked for once, and nameless scores are taken only on request", async ({ page, server }) => {
  const table = async () => (await (await fetch(`${server.url}/api/scores?game=mines&rows=runs`)).json()).scores.map(({ name }) => name);
  await startMines(page);
  await finishMines(page);
  await expect(page.getByLabel("Put your name on it?")).toBeVisible();
  await startMines(page, "Easy", { seed: "00000000000007eb" });
  await finishMines(page);
  await expect(page.getByText(/number 1 in Easy/)).toBeVisible();
  await expect(page.getByLabel("Put your name on it?")).toBeHidden();

  const saveName = async (name, takes) => {
    await page.getByLabel("Name", { exact: true }).fill(name);
    await expect(page.getByRole("switch", { name: "Put it on my earlier scores too" })).not.toBeChecked();
    await page.getByRole("switch", { name: "Put it on my earlier scores too" }).setChecked(takes);
    await Promise.all([page.waitForResponse((reply) => reply.request().postData()?.includes(name)), button(page, "Save").click()]);
  };
  await page.goto("/profile");
  await saveName("Bob", false);
  expect(await table()).toEqual(["", ""]);
  await button(people(page), "Anonymous").click();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("");
  await saveName("Aslı", true);
  expect(await table()).toEqual(["Aslı", "Aslı"]);
  await expect(people(page).getByRole("button")).toHaveText(["Aslı", "Bob", "Somebody else"]);
});

test("a linked device follows renamings, and not a turn that somebody takes elsewhere", async ({ page, otherBrowser }) => {
  const other = await otherBrowser();
  await finishLevel(page, { name: "Asli" });
  await link(page, other);
  await rename(page, "Aslu");
  await rename(page, "Aslı");
  await finishLevel(page, { name: "Bob" });
  await setHidden(other, false);
  await expect(people(other).getByRole("button")).toHaveText(["Aslı", "Bob", "Somebody else"]);
  await expect(button(people(other), "Aslı")).toHaveAttribute("aria-pressed", "true");
});

test("a renaming outlives a restore, and a name that is taken off stays off", async ({ page, otherBrowser, server }) => {
  const other = await otherBrowser();
  await finishLevel(page, { name: "Asli" });
  await button(page, "Stop here").click();
  await link(page, other);
  const backup = server.backUp();
  await rename(page, "Aslı");
  await page.reload({ waitUntil: "networkidle" });
  await Promise.all([page, other].map((device) => device.goto("about:blank")));
  await server.restore(backup);
  await page.goto("/about");
  await expect.poll(() => names(server)).toEqual(["Aslı"]);

  await rename(other, "");
  await page.goto("/", { waitUntil: "networkidle" });
  await expect(page.getByRole("banner").getByRole("link", { name: "Profile" })).toBeVisible();
  expect(await names(server)).toEqual([""]);
});

test("a game from before the first name is whoever's plays it on", async ({ page, server }) => {
  await page.goto("/");
  await button(page.getByRole("region", { name: "Swap puzzle" }), "Play").click();
  await shuffle(page);
  await rename(page, "Aslı");
  await page.goto("/");
  await page.getByRole("link", { name: "Continue" }).click();
  await solve(page);
  await expect.poll(() => names(server)).toEqual(["Aslı"]);
});

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 360, height: 640 } });

  test("the longest name stays text, and pushes nothing off the screen", async ({ page }) => {
    const name = "<b>WWWWWWWWWWWWWWWWW</b>";
    await page.goto("/profile");
    await page.getByLabel("Name").fill(name);
    await button(page, "Save").tap();
    await button(page.getByRole("banner"), name).tap();
    await expect(button(page.getByRole("dialog"), name)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(button(page, "Menu")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
