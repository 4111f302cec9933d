// Other devices and other people: links, challenges, replays, tables and one's own data.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { link } from "../support/devices.js";
import { quarters } from "../support/photos.js";
import { badPair, finishLevel, finishOwnPhoto, goodPair, order, shuffle, solve, startSwap, swap } from "../support/swap.js";
import { button, expect, expectAccessible, readout, setHidden, test } from "../support/test.js";

test.use({ expectedErrors: /Failed to load resource/ });

/** Shuffles a game in one browser and opens it in another, linked one. Gives its address. */
async function openOnBoth(page, other) {
  await startSwap(page);
  await shuffle(page);
  const address = page.url();
  await link(page, other);
  await other.goto(address);
  return address;
}

async function finishOwnPicture(page) {
  await page.goto("/swap");
  await finishOwnPhoto(page, await quarters(page), "=1+1");
}

const pictureOf = (page) => page.locator(".swap-board").evaluate((board) => board.style.getPropertyValue("--picture"));

test("a code links another browser once; saves, statistics and pictures follow, and its own are kept", async ({ page, otherBrowser }) => {
  await finishOwnPicture(page);
  const other = await otherBrowser();
  await startSwap(other, { name: "Tablet" });
  await shuffle(other);
  const code = await link(page, other);
  await expectAccessible(page);

  for (const device of [other, page]) {
    await device.goto("/swap");
    await expect(device.getByRole("link", { name: /in place|finished/ })).toHaveCount(2);
    await expect(button(device, "Holiday")).toBeVisible();
    await device.goto("/statistics/swap");
    await expect(device.getByRole("link", { name: /points in/ })).toHaveCount(2);
  }
  await page.goto(`/link/${code}`);
  await button(page, "Link").click();
  await expect(page.getByRole("alert")).toHaveText(/code/);
});

test("when two devices move on in the same game, both versions survive", async ({ page, otherBrowser }) => {
  const other = await otherBrowser();
  const address = await openOnBoth(page, other);
  await button(other, "Resume").waitFor();
  await other.context().setOffline(true);
  await button(other, "Resume").click();
  await swap(other, ...(await badPair(other)));

  await page.goto(address);
  await swap(page, ...(await goodPair(page)));
  const saved = page.waitForResponse((reply) => reply.request().postData()?.includes(" move ") && reply.ok());
  await setHidden(page, true);
  await saved;
  await other.context().setOffline(false);
  await expect(other.getByText("Both versions are kept")).toBeVisible();
  await expect(readout(other, "Score")).toHaveText("−10");

  for (const device of [other, page]) {
    await device.goto("/swap");
    await expect(device.getByRole("link", { name: /in place/ })).toHaveCount(2);
    await expect(device.getByRole("link", { name: /Second version/ })).toHaveCount(1);
  }
  await page.goto(address);
  await expect(readout(page, "Score")).toHaveText("5");
});

test("a game that moves from device to device stays one ranked game", async ({ page, otherBrowser }) => {
  const other = await otherBrowser();
  const address = await openOnBoth(page, other);
  await button(other, "Resume").click();
  const saved = other.waitForResponse((reply) => reply.request().postData()?.includes(" move ") && reply.ok());
  await swap(other, ...(await goodPair(other)));
  await saved;

  await page.goto(address);
  await expect(readout(page, "Moves")).toHaveText("1");
  await button(page, "Resume").click();
  await solve(page);
  await button(page, "Stop here").click();
  await expect(page.getByText("number 1 in Classic · All levels")).toBeVisible();
  await expect.poll(async () => (await (await page.request.get("/api/saves")).json()).saves).toEqual([]);
  await setHidden(other, false);
  await expect(other.getByRole("heading", { name: "Well played!" })).toBeVisible();
});

test("a challenge carries an uploaded picture only by agreement, and can be withdrawn", async ({ page, otherBrowser }) => {
  await finishOwnPicture(page);
  const friend = await otherBrowser();
  let address;
  for (const [answer, source] of [["Without it", /gallery/], ["With my picture", /api\/challenges/]]) {
    await button(page, "Challenge a friend").click();
    await button(page, answer).click();
    address = await page.locator(".shared-text").textContent();
    await page.keyboard.press("Escape");
    await friend.goto(address);
    await expect(friend.getByRole("heading", { name: "=1+1 challenges you to Swap puzzle" })).toBeVisible();
    await expectAccessible(friend);
    await button(friend, "Take the challenge").click();
    await expect.poll(() => pictureOf(friend)).toMatch(source);
  }
  await page.goto("/profile");
  await button(page, "Withdraw").click();
  await expect(page.getByText("None yet.")).toBeVisible();
  await friend.goto(address);
  await expect(friend.getByText(/withdrawn/)).toBeVisible();
});

test("a stranger's replay plays, pauses and scrubs, and never shows a private picture", async ({ page, otherBrowser }) => {
  await finishOwnPicture(page);
  const stranger = await otherBrowser();
  await stranger.goto("/scores");
  await stranger.getByRole("link", { name: "=1+1" }).click();
  await stranger.getByRole("radio", { name: "4×" }).check();
  await expect(stranger.getByText("4×4 finished")).toBeVisible();
  expect(await pictureOf(stranger)).not.toContain("url");
  await expectAccessible(stranger);

  const position = stranger.getByRole("slider", { name: "Position" });
  await position.fill("4");
  expect(await order(stranger)).not.toEqual([...Array(16).keys()]);
  await button(stranger, "Play").click();
  await button(stranger, "Pause").click();
  await position.press("End");
  await expect(stranger.getByText("4×4 finished")).toBeVisible();
});

test("the scores page shows a player's best once, and statistics show every run", async ({ page }) => {
  const moves = [await finishLevel(page), await finishLevel(page)];
  await page.goto("/scores");
  for (const period of ["All time", "Today", "This week"]) {
    await page.getByRole("radio", { name: period }).check();
    await expect(page.locator("tbody tr")).toHaveCount(1);
    await expect(page.locator("tbody td").nth(2)).toHaveText(String(5 * Math.max(...moves)));
  }
  await page.reload();
  await expect(page.getByRole("radio", { name: "This week" })).toBeChecked();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Your statistics" }).click();
  await expect(page.getByText("2 games, the oldest first.").first()).toBeVisible();
  await expectAccessible(page);

  await button(page, "Delete these statistics").click();
  await button(page, "Delete").click();
  await expect(page.getByText("Nothing here yet.")).toBeVisible();
  await page.goto("/scores");
  await expect(page.locator("tbody tr")).toHaveCount(1);
});

test("a player downloads their data, and deletes it from the tables, the file and the browser", async ({ page, server, context }) => {
  await finishOwnPicture(page);
  await page.goto("/profile");
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
    return readFileSync(await file.path(), "utf8");
  };
  expect(JSON.stringify(JSON.parse(await download("Everything (JSON)")))).toContain("Holiday");
  expect(await download("Scores (CSV)")).toContain("'=1+1");

  await button(page, "Delete my data").click();
  await button(page, "Delete everything").click();
  await expect(button(page, "Play")).toHaveCount(4);
  await expect.poll(() => readFileSync(join(server.folder, "enyuksekskor.txt"), "utf8")).toBe("");
  expect(await context.cookies()).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Holiday|1\+1/);
});
