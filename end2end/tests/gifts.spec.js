// A photo is sent as a puzzle, solved, and withdrawn.
import { corners, quarters } from "../support/photos.js";
import { steps, tiles } from "../support/slide.js";
import { exchange, goodPair, order } from "../support/swap.js";
import { HAND_MILLIS, button, doubleTap, expect, expectAccessible, phone, test } from "../support/test.js";

const MESSAGE = "Happy <i>birthday</i>!\nLove, Ada";

async function makeLink(page) {
  await doubleTap(button(page, "Make the link"));
  await button(page, "Share the link").click();
  const link = await page.locator(".shared-text").textContent();
  await page.keyboard.press("Escape");
  return link;
}

test("a photo stays a surprise until it is solved, and its sender hears of that", async ({ page, otherBrowser }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Send a photo" }).click();
  await page.locator("input[type=file]").setInputFiles(await quarters(page));
  await button(page, "Use this picture").click();
  await page.getByLabel("Message").fill(MESSAGE);
  await page.goBack();
  await expect(page.getByLabel("Message")).toHaveCount(0);
  await page.goForward();
  await expect(page.getByLabel("Message")).toHaveValue(MESSAGE);
  await page.getByLabel("Size").selectOption({ label: "Relaxed, 6 pieces" });
  await page.getByLabel("Your name").fill("Ada");
  await expectAccessible(page);
  const link = await makeLink(page);
  expect((await (await page.request.get("/api/gifts")).json()).gifts).toHaveLength(1);

  const bo = await otherBrowser({ viewport: { width: 1280, height: 720 } });
  await bo.goto(link);
  await expect(bo.getByRole("heading", { name: "Ada sent you a photo puzzle" })).toBeVisible();
  await expectAccessible(bo);
  await button(bo, "Play").click();
  await exchange(bo, ...(await goodPair(bo)));
  for (const key of ["v", "g"]) await bo.keyboard.press(key);
  await expect(bo.locator(".picture-whole, .guided").or(bo.getByText("birthday")).or(button(bo, "Peek"))).toHaveCount(0);

  const begun = await order(bo);
  await bo.getByRole("link", { name: "Leave the game" }).click();
  await expect(bo.getByRole("link", { name: /Photo puzzle/ }).locator("img")).toHaveCount(0);
  await bo.goto(link);
  await bo.getByRole("link", { name: "Continue" }).click();
  expect(await order(bo)).toEqual(begun);
  for (let pair; (pair = await goodPair(bo)); ) await exchange(bo, ...pair);
  await expect(bo.locator(".gift-note p")).toHaveJSProperty("textContent", MESSAGE);
  expect(await corners(bo, await bo.locator(".swap-board").screenshot())).toEqual(["red", "green", "blue", "yellow"]);
  await bo.reload();
  await bo.getByLabel("Put your name on it?").fill("Bo");
  await expectAccessible(bo);
  await button(bo, "Save name").click();
  await expect.poll(async () => (await (await page.request.get(link.replace("/gifts", "/api/gifts"))).json()).solvers[0]?.name).toBe("Bo");
  await bo.getByRole("link", { name: "Send one back" }).click();
  await expect(bo.getByRole("heading", { name: "Send a photo" })).toBeVisible();

  await page.goto("/");
  await expect(page.getByRole("link", { name: /Your puzzle was solved once.*New/ })).toBeVisible();
  await page.getByRole("link", { name: "Somebody has solved your puzzle" }).click();
  await page.getByRole("link", { name: /^Bo 6 pieces in/ }).click();
  await expect(page.getByText("Bo · Photo puzzle")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("link", { name: /^Bo/ })).not.toContainText("New");

  await button(page, "Withdraw").click();
  await button(page.getByRole("dialog"), "Withdraw").click();
  await expect(page).toHaveURL(/gifts$/);
  await bo.goto(link);
  await expect(bo.getByText("This puzzle cannot be opened")).toBeVisible();
});

test("a sliding puzzle that was sent has numbers in place of the picture to go by", async ({ page, otherBrowser }) => {
  await page.goto("/gifts");
  await button(page, "Red panda").click();
  await page.getByRole("radio", { name: "Sliding puzzle" }).check();
  const bo = await otherBrowser(phone);
  await bo.goto(await makeLink(page));
  await button(bo, "Play").tap();
  await expect(bo.locator("[data-tile][data-numbered]")).toHaveCount(8);
  await expect(button(bo, "Peek")).toHaveCount(0);
  for (const { key } of steps(await tiles(bo))) await bo.keyboard.press(key, { delay: HAND_MILLIS });
  await bo.getByText("From a friend").tap();
  await expect(bo.getByRole("link", { name: "Send one back" })).toBeInViewport();
});
