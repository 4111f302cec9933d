// Slips, lost connections and awkward files, while a picture is added and while it is played.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { choose, corners, ownPictures, quarters } from "../support/photos.js";
import { goodPair, shuffle, solve, swap } from "../support/swap.js";
import { button, expect, expectAccessible, middle, phone, settled, test, touch } from "../support/test.js";

test.use({ expectedErrors: /Failed to load resource/ });

const QUARTERS = ["red", "green", "blue", "yellow"];
const toast = (page) => page.locator(".toast");
const boardPicture = (page) => page.locator(".swap-board").evaluate((board) => board.style.getPropertyValue("--picture"));
const brokenImages = (page) => page.evaluate(() => [...document.images].filter((image) => image.complete && !image.naturalWidth).length);

// A page that has loaded begins to route its requests only some time after it is first asked to, and one could slip through.
test.beforeEach(({ page }) => page.route("**/api/pictures/*", (route) => route.fallback()));

/** Holds the next change that is sent to an address, and gives its route once it is there. */
async function hold(page, address) {
  let arrived;
  const held = new Promise((resolve) => (arrived = resolve));
  await page.route(address, (route) => {
    if (!arrived || route.request().method() === "GET") return route.fallback();
    arrived(route);
    arrived = null;
  });
  return () => held;
}

/** A site on loopback that has a picture at every address but /gone. */
async function withSite(page, use) {
  const { buffer } = await quarters(page, { width: 400, height: 400 });
  const host = createServer((request, reply) => (request.url === "/gone" ? reply.writeHead(404).end() : reply.end(buffer)));
  await once(host.listen(0, "127.0.0.1"), "listening");
  await use(`127.0.0.1:${host.address().port}`).finally(() => host.close());
}

async function startOwnPicture(page) {
  await choose(page, await quarters(page, { width: 800, height: 800 }));
  await button(page, "Use this picture").click();
  await button(page, "Skip").click();
}

async function peekedCorners(page) {
  await settled(page);
  return corners(page, await page.locator(".peek .picture-whole").screenshot());
}

test.beforeEach(async ({ page }) => {
  await page.goto("/swap");
  await page.locator(".drop-zone").waitFor();
});

test("a link that fails keeps its address, to be corrected", ({ page }) =>
  withSite(page, async (site) => {
    const address = page.getByLabel("The picture’s address");
    await button(page, "From a link").click();
    await address.fill(`http://${site}/gone`);
    await button(page, "Fetch").click();
    await expect(page.getByRole("alert")).toContainText("not found");
    await expect(address).toHaveValue(`http://${site}/gone`);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await button(page, "From a link").click();
    await expect(address).toHaveValue(`http://${site}/gone`);
    await address.fill(`http://${site}/here.jpg`);
    await address.press("Enter");
    await expect(page.getByLabel("Picture name")).toHaveValue("here");
  }));

test("a picture is named from its link", ({ page }) =>
  withSite(page, async (site) => {
    const names = [
      [`http://${site}/a/800px-Red_fox%2C_asleep.svg.PNG?size=2#top`, "Red fox, asleep"],
      [` <http://${site}/kedi+%C4%9F-猫.jpg> `, "kedi ğ 猫"],
      [`${site}/wiki/File:St._Ives.jpg`, "St. Ives"],
      [`http://${site}/cats/`, "cats"],
      [`http://${site}/2024.jpg`, "2024"],
      [`http://${site}/%3Cb%3Ea%0A%E2%80%AEb.jpg`, "<b>a b"],
      [`http://${site}/${"long-".repeat(30)}.jpg`, "long ".repeat(12).trim()],
      [`http://${site}/800/600`, "127.0.0.1"],
      [`http://${site}/9f86d081884c7d659a2feaa0c55ad015.jpg`, "127.0.0.1"],
      [`http://${site}/%E9t%E9.jpg`, "127.0.0.1"],
      ["data:image/gif;base64,R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=", "My picture"],
    ];
    for (const [link, name] of names) {
      await button(page, "From a link").press("Enter");
      await page.getByLabel("The picture’s address").fill(link);
      await page.keyboard.press("Enter");
      await expect(page.getByLabel("Picture name")).toHaveValue(name);
      await page.keyboard.press("Escape");
    }
  }));

test("a file that neither side can draw is refused by its format's name, never made white", async ({ page }) => {
  const avif = readFileSync(new URL("../../backend/pictures/tests/refused/card.avif", import.meta.url));
  const pixels = avif.indexOf("mdat") + 4;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v1H0z"/>`;
  const files = [
    [avif.subarray(0, avif.length - 20), /AVIF file is cut short/],
    [Buffer.from(avif).fill(0xff, pixels), /cannot read that AVIF/],
    [Buffer.from(svg), /SVG file is cut short/],
    [Buffer.from(`${svg}<g></svg>`), /SVG file is damaged/],
    [Buffer.from("\xff\x0a no pixels", "latin1"), /browser cannot read that JPEG XL/],
    [Buffer.from("\0\0\0\x0cJXL \r\n\x87\n", "latin1"), /browser cannot read that JPEG XL/],
  ];
  for (const [buffer, message] of files) {
    await choose(page, { name: "picture", mimeType: "application/octet-stream", buffer });
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(button(page, "Try again")).toBeHidden();
    await page.keyboard.press("Escape");
  }
});

test("an upload and its crop recover from a lost connection", async ({ page }) => {
  await page.route("**/api/uploads", (route) => route.abort(), { times: 1 });
  await page.route("**/api/uploads/*/image", (route) => route.abort(), { times: 2 });
  const held = await hold(page, "**/api/pictures");
  await choose(page, await quarters(page));
  await button(page, "Try again").click();
  await expect(page.locator(".crop-frame img")).toHaveJSProperty("naturalWidth", 1200);
  await button(page, "Use this picture").click();
  await (await held()).abort();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await button(page, "Use this picture").dblclick();
  await expect(page.getByLabel("Your name")).toBeVisible();
  expect(await ownPictures(page)).toHaveLength(1);
});

test("a crop that was closed can be taken up again as it was", async ({ page }) => {
  await choose(page, await quarters(page, { width: 800, height: 800 }));
  await button(page, "Turn a quarter").click();
  await page.getByLabel("Picture name").fill("Turned");
  await page.keyboard.press("Escape");
  await expect(page.getByText("“Turned” is not saved yet.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Back to cropping").click();
  await button(page, "Use this picture").click();
  await expect(page.getByLabel("Your name")).toBeVisible();
  const [{ name, url }] = await ownPictures(page);
  expect([name, await corners(page, url)]).toEqual(["Turned", ["blue", "red", "yellow", "green"]]);
  await expect(button(page, "Back to cropping")).toBeHidden();
});

test("closing the crop screen while it saves tells the outcome, and starts no game", async ({ page }) => {
  const closeWhileSaving = async () => {
    const held = await hold(page, "**/api/pictures");
    await button(page, "Use this picture").click();
    await expect(page.getByText("Saving…")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(toast(page)).toHaveText("Your picture is still being saved.");
    return held();
  };
  await choose(page, await quarters(page));
  await (await closeWhileSaving()).abort();
  await expect(toast(page)).toContainText("Your picture was not saved.");
  await button(page, "Back to cropping").click();
  await (await closeWhileSaving()).continue();
  await expect(toast(page)).toContainText("“Holiday” was saved.");
  await expect(button(page, "Holiday")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a save goes on after Back", async ({ page }) => {
  await page.goto("/");
  await page.locator("a[href='/slide']:visible").first().click();
  await choose(page, await quarters(page));
  const held = await hold(page, "**/api/pictures");
  await button(page, "Use this picture").click();
  const route = await held();
  await page.goBack();
  await expect(toast(page)).toContainText("still being saved");
  await route.continue();
  await expect(toast(page)).toContainText("“Holiday” was saved.");
  await expect(page).toHaveURL("/");
});

test("a renaming outlives its dialog, and says if it failed", async ({ page }) => {
  await choose(page, await quarters(page));
  await button(page, "Use this picture").click();
  await page.getByLabel("Your name").press("Escape");
  const renameAndClose = async () => {
    await button(page, "Rename or delete Holiday").press("Enter");
    await page.getByLabel("Picture name").fill("Beach");
    const held = await hold(page, "**/api/pictures/*");
    await page.keyboard.press("Enter");
    await expect(button(page, "Save")).toBeDisabled();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    return held();
  };
  await (await renameAndClose()).abort();
  await expect(toast(page)).toContainText("Your picture was not changed.");
  await (await renameAndClose()).continue();
  await expect(button(page, "Beach")).toBeVisible();
});

test("a board whose picture fails says so, and shows it once it can be had", async ({ page }) => {
  await page.route("**/api/pictures/*/image", (route) => route.abort());
  await startOwnPicture(page);
  await expect(toast(page)).toContainText("The picture did not load.");
  expect(await boardPicture(page)).not.toContain("url");
  await page.unroute("**/api/pictures/*/image");
  await expect.poll(() => boardPicture(page)).toContain("url");
  await expect.poll(async () => corners(page, await page.locator(".swap-board").screenshot())).toEqual(QUARTERS);
});

test("a picture is tried again as soon as the device is back online", async ({ page }) => {
  await page.addInitScript(() => {
    // The pauses between tries never end by themselves.
    const start = setTimeout;
    window.setTimeout = (action, millis) => (millis === 500 ? 0 : start(action, millis));
  });
  await page.reload();
  await page.route("**/api/pictures/*/image", (route) => route.abort());
  await startOwnPicture(page);
  await expect(toast(page)).toContainText("The picture did not load.");
  await page.unroute("**/api/pictures/*/image");
  await page.context().setOffline(true);
  await page.context().setOffline(false);
  await expect.poll(() => boardPicture(page)).toContain("url");
});

test("a withdrawn challenge leaves no broken image", async ({ page, otherBrowser }) => {
  await startOwnPicture(page);
  await shuffle(page);
  await solve(page);
  await button(page, "Challenge a friend").click();
  await button(page, "With my picture").click();
  const friend = await otherBrowser();
  await friend.goto(await page.locator(".shared-text").textContent());
  await button(friend, "Take the challenge").click();
  await shuffle(friend);
  await swap(friend, ...(await goodPair(friend)));

  await page.goto("/profile");
  await button(page, "Withdraw").click();
  await expect(page.getByText("None yet.")).toBeVisible();
  await button(friend, "Peek").click();
  await expect.poll(() => peekedCorners(friend)).toEqual(QUARTERS);

  await friend.reload();
  await expect(toast(friend)).toContainText("withdrawn or deleted");
  expect(await boardPicture(friend)).not.toContain("url");
  await friend.goto("/swap");
  await expect(friend.locator(".saved-games img")).toHaveClass(/picture-missing/);
  await expect.poll(() => brokenImages(friend)).toBe(0);
});

for (const [width, height] of [[740, 360], [568, 320], [360, 640]]) {
  test.describe(`on a phone of ${width}x${height}`, () => {
    test.use({ ...phone, viewport: { width, height } });

    test("the crop's button is in view, also under a warning and an error", async ({ page }) => {
      await page.route("**/api/pictures", (route) => route.abort());
      await choose(page, await quarters(page, { width: 200, height: 200 }));
      await expect(page.getByRole("dialog").locator(".notice")).toBeVisible();
      await expect(page.getByRole("application")).toBeInViewport({ ratio: 1 });
      await expect(button(page, "Use this picture")).toBeInViewport({ ratio: 1 });
      await button(page, "Use this picture").tap();
      await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
      await expect(button(page, "Use this picture")).toBeInViewport({ ratio: 1 });
    });
  });
}

test.describe("by touch", () => {
  test.use(phone);

  test("mouse events that follow a drag do not move the crop again", async ({ page }) => {
    await choose(page, await quarters(page, { width: 2000, height: 500 }));
    await page.getByLabel("Zoom", { exact: true }).fill("300");
    await settled(page);
    const area = page.getByRole("application");
    const left = () => area.evaluate((element) => element.style.getPropertyValue("--x"));
    const [before, { x, y }] = [await left(), await middle(area)];
    await touch(page, [0, 20, 40].map((shift) => [{ x: x + shift, y }]));
    await expect.poll(left).not.toBe(before);
    const after = await left();
    for (const [index, type] of ["mousedown", "mousemove", "mouseup"].entries()) {
      await area.dispatchEvent(type, { clientX: x + 20 * index, clientY: y, buttons: 1 });
    }
    expect(await left()).toBe(after);
  });
});

test("a crop that Back interrupts can be taken up again", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Swap puzzle", exact: true }).click();
  await page.locator("input[type=file]").setInputFiles(await quarters(page));
  await page.getByRole("dialog").getByRole("textbox").fill("At the lake");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goForward();
  await button(page, "Back to cropping").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue("At the lake");
});
