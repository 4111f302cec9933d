// A photo keeps its shape and its edges, from the crop to the win.
import { choose, corners, ownPictures, quarters, ratio, widePhoto } from "../support/photos.js";
import { finishSlide, shuffled } from "../support/slide.js";
import { order, shuffle, solve } from "../support/swap.js";
import { button, expect, expectAccessible, phone, settled, test } from "../support/test.js";

test.use({ expectedErrors: /Failed to load resource/ });

const WHOLE = ["red", "green", "blue", "yellow"];
const expectRatio = (part, expected) => expect.poll(() => ratio(part)).toBeCloseTo(expected, 1);
const expectWhole = (part) => expect.poll(async () => corners(part.page(), await part.screenshot())).toEqual(WHOLE);

async function startOwn(page, photo) {
  await choose(page, photo);
  await button(page, "Use this picture").click();
  await page.getByLabel("Your name").fill("Aslı");
  await button(page, "Start").click();
}

/** On an upright phone, on one that lies on its side, and on a desktop. */
async function expectPhotoClearOfResult(page, board) {
  const result = page.getByRole("dialog", { name: "Result" });
  await expect(result).toBeVisible();
  for (const [width, height] of [[360, 640], [844, 390], [1280, 720]]) {
    await page.setViewportSize({ width, height });
    await settled(page);
    await expect(board).toBeInViewport({ ratio: 0.99 });
    await expect(result).toBeInViewport({ ratio: 0.99 });
    await expectRatio(board, 16 / 9);
    const [photo, panel] = [await board.boundingBox(), await result.boundingBox()];
    expect(panel.x >= photo.x + photo.width || panel.y >= photo.y + photo.height, `beside or below at ${width}`).toBe(true);
    expect(photo.width).toBeGreaterThan(300);
    await expectWhole(board);
  }
}

test("the crop starts with the whole photo, and offers each shape lying down and upright", async ({ page }) => {
  const frame = page.locator(".crop-frame");
  await page.goto("/swap");
  await choose(page, await quarters(page, { width: 1000, height: 520, reach: 0.15 }));
  await expect(page.getByRole("radio", { name: "Whole" })).toBeChecked();
  await expectRatio(frame, 1000 / 520);
  await expectWhole(frame);
  const take = async (shapes) => {
    for (const [name, expected] of Object.entries(shapes)) {
      await page.getByRole("radio", { name }).check();
      await expectRatio(frame, expected);
    }
  };
  await take({ Square: 1, "4:3": 4 / 3, "3:2": 3 / 2, "16:9": 16 / 9 });
  await button(page, "Upright").click();
  await expect(page.getByRole("radio", { name: "9:16" })).toBeChecked();
  await take({ "3:4": 3 / 4, "9:16": 9 / 16, "2:3": 2 / 3, Whole: 1000 / 520 });
  await button(page, "Use this picture").click();
  await button(page, "Skip").click();
  await expectRatio(page.locator(".swap-board"), 1000 / 520);
  await expectWhole(page.locator(".swap-board"));
  expect(await ownPictures(page)).toMatchObject([{ shape: "25:13" }]);
});

test("several photos are added whole with no crop, and trying again sends only what the connection lost", async ({ page }) => {
  let crops = 0;
  // The second photo is saved, and the reply is lost.
  await page.route("**/api/pictures", (route) => (route.request().method() === "POST" && ++crops === 2 ? route.fetch().then(() => route.abort()) : route.fallback()));
  await page.goto("/swap");
  await choose(page, [
    await quarters(page, { name: "Tower.jpg", width: 400, height: 600, reach: 0.15 }),
    await quarters(page, { name: "Beach.jpg", width: 600, height: 450 }),
    { name: "Diary.jpg", mimeType: "image/jpeg", buffer: Buffer.from("Dear diary") },
    await quarters(page, { name: "Panorama.jpg", width: 1500, height: 300 }),
  ]);
  const dialog = page.getByRole("dialog", { name: "Adding your photos" });
  await expect(dialog.getByRole("alert")).toHaveText("Added: 2. Not added: 2.");
  await expect(dialog.getByRole("listitem")).toHaveText([/^Beach\.jpg.*cannot be reached/, /^Diary\.jpg.*not a picture/]);
  await expectAccessible(page);
  await button(dialog, "Try again").click();
  await expect(button(page, "Beach").first()).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  const pictures = await ownPictures(page);
  expect(pictures.map(({ name, shape }) => `${name} ${shape}`).sort()).toEqual(["Beach 4:3", "Panorama 2:1", "Tower 2:3"]);
  expect(await corners(page, pictures.find(({ name }) => name === "Tower").url)).toEqual(WHOLE);
});

test("a wide photo is won with nothing over it, and keeps its shape in a challenge and a replay", async ({ page, otherBrowser }) => {
  await page.goto("/swap");
  await startOwn(page, await widePhoto(page));
  await shuffle(page);
  const dealt = await order(page);
  await solve(page);
  await expectPhotoClearOfResult(page, page.locator(".swap-board"));

  await button(page, "Challenge a friend").click();
  await button(page, "With my picture").click();
  const friend = await otherBrowser();
  await friend.goto(await page.locator(".shared-text").textContent());
  await button(friend, "Take the challenge").click();
  await expectRatio(friend.locator(".swap-board"), 16 / 9);
  await expectWhole(friend.locator(".swap-board"));
  await button(friend, "Shuffle").click();
  expect(await order(friend)).toEqual(dealt);

  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").press("End");
  await expectRatio(page.locator(".swap-board"), 16 / 9);
  await expectWhole(page.locator(".swap-board"));
});

test("the sliding puzzle takes a wide photo's shape, and is won with nothing over it", async ({ page }) => {
  await page.goto("/slide");
  await button(page, "Easy 3×3").click();
  await choose(page, await widePhoto(page));
  await button(page, "Use this picture").click();
  await shuffled(page);
  await expectRatio(page.locator("[data-tile]").first(), 16 / 9);
  await finishSlide(page);
  await expectPhotoClearOfResult(page, page.locator(".slide-board"));
});

test("of a wide photo, just the pieces that look alike show their numbers", async ({ page }) => {
  await page.goto("/swap");
  // Eight by four fields, each of its own colour but for the two columns at the right edge.
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 960, height: 480 });
    const context = canvas.getContext("2d");
    for (let field = 0; field < 32; field++) {
      const [column, row] = [field % 8, field >> 3];
      context.fillStyle = column < 6 ? `rgb(${(column >> 1) * 120} ${row * 80} ${(column % 2) * 200})` : "white";
      context.fillRect(column * 120, row * 120, 120, 120);
    }
    return canvas.toDataURL();
  });
  await startOwn(page, { name: "Snow.png", mimeType: "image/png", buffer: Buffer.from(address.split(",")[1], "base64") });
  const numbers = () => page.locator(".swap-piece:not([data-number=''])").evaluateAll((all) => all.map(({ dataset }) => Number(dataset.number)));
  await expect.poll(numbers).toEqual([4, 8, 12, 16]);
});

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 360, height: 640 } });

  test("a photo from the home page is the lobby's chosen picture, and the first in its picker", async ({ page }) => {
    await page.goto("/");
    await choose(page, await widePhoto(page));
    await button(page, "Use this picture").tap();
    await expect(page).toHaveURL("/swap");
    const chosen = page.getByRole("img", { name: "Chosen picture: Holiday" });
    await expect(chosen).toBeInViewport({ ratio: 1 });
    await expectRatio(chosen, 16 / 9);
    await expectWhole(chosen);
    await expect(page.locator(".picture-tile").first()).toHaveText("Holiday");
    await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
    await button(page, "Play").tap();
    await button(page, "Skip").tap();
    await expectWhole(page.locator(".swap-board"));
  });
});
