// A group is made, joined, played in and managed.
import { startDaily } from "../support/daily.js";
import { finishMines } from "../support/mines.js";
import { finishLevel } from "../support/swap.js";
import { button, doubleTap, expect, expectAccessible, phone, test } from "../support/test.js";

const NAME = "<Family> & co";

/** Gives its link. */
async function makeGroup(page) {
  await page.goto("/groups");
  await page.getByLabel("Name of the group").fill(NAME);
  await page.getByLabel("Your name").fill("Ada");
  await doubleTap(button(page, "Make the group"));
  return groupLink(page);
}

async function groupLink(page) {
  await button(page, "Share the link").click();
  const link = await page.locator(".shared-text").textContent();
  await page.keyboard.press("Escape");
  return link;
}

async function join(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await expect(page.getByRole("heading", { name: NAME, exact: true })).toBeVisible();
  return page;
}

const agree = (page, label) => button(page.getByRole("dialog").last(), label).click();

test("the home page shows the group's day, and its tables and photos are the members' alone", async ({ page, otherBrowser }) => {
  const link = await makeGroup(page);
  const bo = await join(await otherBrowser(phone), link, "Bo");
  await startDaily(bo, "Minesweeper");
  await finishMines(bo);
  await expect(bo.locator(".standing .proud")).toBeVisible();

  await page.goto("/");
  const day = page.getByRole("region", { name: NAME });
  await expect(day.locator("tbody tr")).toHaveText([/^Bo.*Number 1.*5$/, /^Ada.*0$/]);
  await expect(day).toContainText("Played today: 1 of 2");
  await expectAccessible(page);

  await finishLevel(await otherBrowser(), { name: "Stranger" });
  await finishLevel(bo, { name: "Bo" });
  await page.getByRole("link", { name: NAME }).click();
  await expect(page.getByRole("heading", { name: "Invite people" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "The group’s scores" }).click();
  await expect(page.locator(".scores tbody th a")).toHaveText(["Bo"]);
  await page.getByLabel("Whose scores").selectOption({ label: "Everybody" });
  await expect(page.locator(".scores tbody th a")).toHaveCount(2);

  await page.goto(link);
  await page.getByRole("link", { name: "Send a photo to the group" }).click();
  await button(page, "Red panda").click();
  await button(page, "Make the link").click();
  await expect(page.getByText("Nobody else can open the link.")).toBeVisible();
  await bo.goto("/");
  await bo.getByRole("link", { name: "Ada sent you a photo puzzle", exact: true }).click();
  await expect(button(bo, "Play")).toBeVisible();
});

test("at a shared tablet, a photo for the group is a surprise to the other person too", async ({ page }) => {
  const link = await makeGroup(page);
  await page.getByRole("link", { name: "Send a photo to the group" }).click();
  await button(page, "Red panda").click();
  await page.getByLabel("Message").fill("For Lena");
  await button(page, "Make the link").click();
  await expect(button(page, "Withdraw")).toBeVisible();

  await finishLevel(page, { name: "Lena" });
  await join(page, link, "Lena");
  await page.goto("/");
  await page.getByRole("link", { name: "Ada sent you a photo puzzle", exact: true }).click();
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.getByText("For Lena").or(button(page, "Withdraw"))).toHaveCount(0);
});

test("its owner renames it, removes a member, renews the link and hands it over, and anybody can leave", async ({ page, otherBrowser }) => {
  const link = await makeGroup(page);
  const [bo, cem] = [await join(await otherBrowser(), link, "Bo"), await join(await otherBrowser(), link, "Cem")];
  await expect(button(bo, "Manage the group")).toHaveCount(0);
  await expect(page.locator(".week-table tbody th")).toHaveText(["Ada", "Bo", "Cem"]);
  const manage = async (label, member) => {
    await button(page, "Manage the group").click();
    await button(member ? page.getByRole("dialog").getByRole("listitem").filter({ hasText: member }) : page, label).click();
    await agree(page, label);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  };
  await manage("Remove", "Cem");
  await expect(page.locator(".week-table tbody th")).toHaveText(["Ada", "Bo"]);
  await manage("Renew the link");
  await expect.poll(async () => page.locator(".qr").getAttribute("src")).not.toContain(link.slice(-10));
  await cem.reload();
  await expect(cem.getByText("You are not in this group")).toBeVisible();
  await cem.goto(link);
  await expect(cem.getByText("This link leads to no group.")).toBeVisible();

  await button(page, "Manage the group").click();
  await page.getByRole("textbox", { name: "Name" }).fill("\u3164");
  await button(page, "Save").click();
  await expect(page.getByText("That would be invisible.")).toBeVisible();
  await page.getByRole("textbox", { name: "Name" }).fill("Cousins");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name: "Cousins" })).toBeVisible();
  await manage("Hand over", "Bo");
  await expect(button(page, "Manage the group")).toHaveCount(0);
  await button(page, "Leave the group").click();
  await agree(page, "Leave the group");
  await expect(page).toHaveURL(/groups$/);

  await bo.reload();
  await button(bo, "Manage the group").click();
  await button(bo, "Delete the group").click();
  await agree(bo, "Delete the group");
  await expect(bo).toHaveURL(/groups$/);
  expect((await (await bo.request.get("/api/groups")).json()).groups).toEqual([]);
});
