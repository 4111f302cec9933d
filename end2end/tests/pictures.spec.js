import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { choose, corners, ownPictures, quarters } from "../support/photos.js";
import { goodPair, pieces, shuffle, swap } from "../support/swap.js";
import { button, expect, expectAccessible, middle, phone, settled, test, touch } from "../support/test.js";

// A refused upload is logged by the browser.
test.use({ expectedErrors: /Failed to load resource/ });

const cropArea = (page) => page.getByRole("application");

/** Takes the crop, and checks that the picture is what the screen showed. Gives its corners. */
async function accept(page) {
  await page.locator(".crop-frame img").evaluate((image) => image.decode());
  await settled(page);
  const shown = await corners(page, await page.locator(".crop-frame").screenshot());
  await button(page, "Use this picture").click();
  await expect(page.getByLabel("Your name")).toBeVisible();
  expect(await corners(page, (await ownPictures(page))[0].url)).toEqual(shown);
  return shown;
}

test.beforeEach(async ({ page }) => {
  await page.goto("/swap");
  await page.locator(".drop-zone").waitFor();
});

test("the crop is what the screen shows, after turning, zooming and dragging", async ({ page }) => {
  await expectAccessible(page);
  await choose(page, await quarters(page, { width: 900, height: 900 }));
  await button(page, "Turn a quarter").click();
  await expectAccessible(page);
  expect(await accept(page)).toEqual(["blue", "red", "yellow", "green"]);
  await page.keyboard.press("Escape");

  await choose(page, await quarters(page));
  await button(page, "Turn a quarter").click();
  const { x, y } = await middle(cropArea(page));
  await page.mouse.move(x, y);
  for (let notch = 0; notch < 8; notch++) await page.mouse.wheel(0, -100);
  await expect.poll(async () => Number(await page.getByLabel("Zoom", { exact: true }).inputValue())).toBeGreaterThan(300);
  for (let drags = 0; drags < 5; drags++) {
    await page.mouse.move(x + 200, y - 150);
    await page.mouse.down();
    await page.mouse.move(x - 300, y + 300, { steps: 2 });
    await page.mouse.up();
  }
  expect(await accept(page)).toEqual(["red", "red", "red", "red"]);
});

test("the keyboard alone crops a panorama", async ({ page }) => {
  await choose(page, await quarters(page, { width: 6000, height: 600, type: "image/png" }));
  await expect(cropArea(page)).toBeFocused();
  for (let presses = 0; presses < 190; presses++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("r");
  await page.keyboard.press("r");
  expect(await accept(page)).toEqual(["yellow", "yellow", "green", "green"]);
});

test("a file can be dropped or pasted, and the same file chosen twice", async ({ page }) => {
  const file = await quarters(page);
  for (const way of ["drop", "paste", "choose", "choose"]) {
    if (way === "choose") await choose(page, file);
    else
      await page.evaluate(
        ([way, bytes]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], "Holiday.jpg"));
          const options = { bubbles: true, cancelable: true, dataTransfer: transfer, clipboardData: transfer };
          document.body.dispatchEvent(way === "drop" ? new DragEvent(way, options) : new ClipboardEvent(way, options));
        },
        [way, [...file.buffer]],
      );
    await expect(page.getByLabel("Picture name")).toHaveValue("Holiday");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
});

test("a link becomes a picture, and a dead one says so", async ({ page }) => {
  const { buffer } = await quarters(page, { width: 800, height: 800, type: "image/webp" });
  const host = createServer((request, reply) => (request.url === "/photo" ? reply.end(buffer) : reply.writeHead(404).end()));
  await once(host.listen(0, "127.0.0.1"), "listening");
  const fetchLink = async (path) => {
    await button(page, "From a link").click();
    await page.getByLabel("The picture’s address").fill(` http://127.0.0.1:${host.address().port}${path} `);
    await button(page, "Fetch").click();
  };
  await fetchLink("/gone");
  await expect(page.getByRole("dialog", { name: "That did not work" })).toContainText(/found|404|no picture|nothing/i);
  await page.keyboard.press("Escape");
  await fetchLink("/photo");
  expect(await accept(page)).toEqual(["red", "green", "blue", "yellow"]);
  host.close();
});

test("a file that is no picture, cut short or too large gets its own message", async ({ page }) => {
  const photo = await quarters(page);
  const files = [
    [Buffer.from("Dear diary"), /not a picture/i],
    [photo.buffer.subarray(0, photo.buffer.length / 2), /cut short/i],
    [Buffer.alloc(31 * 1024 * 1024), /30 MB/],
  ];
  for (const [buffer, message] of files) {
    await choose(page, { ...photo, buffer });
    await expect(page.getByRole("alert")).toHaveText(message);
    await page.keyboard.press("Escape");
  }
});

test("an SVG is drawn by the browser, whatever it is called, on white", async ({ page }) => {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v1H0z" fill="#dc2828"/><path d="M1 1h1v1H1z" fill="#2846dc"/></svg>`;
  await choose(page, { name: "drawing.txt", mimeType: "text/plain", buffer: Buffer.from(drawing) });
  expect(await accept(page)).toEqual(["red", undefined, undefined, "blue"]);
});

test("an AVIF is drawn by the browser, upright", async ({ page }) => {
  const file = join(process.env.PUZZLEBOX_SAMPLES ?? "", "images/avif/rot1mir0.avif");
  test.skip(!existsSync(file), "PUZZLEBOX_SAMPLES is not set");
  await choose(page, file);
  await expect(page.locator(".crop-frame img")).toHaveJSProperty("naturalWidth", 640);
  await expect(page.locator(".crop-frame img")).toHaveJSProperty("naturalHeight", 427);
});

test("a JPEG XL is drawn by a browser that knows it, unless it is cut", async ({ page }) => {
  const file = join(process.env.PUZZLEBOX_SAMPLES ?? "", "reported/picture.jxl");
  test.skip(!existsSync(file), "PUZZLEBOX_SAMPLES is not set");
  test.skip(!(await page.evaluate(() => window.ImageDecoder.isTypeSupported("image/jxl"))), "This browser has no JPEG XL");
  const buffer = readFileSync(file);
  await choose(page, { name: "cut.jxl", mimeType: "image/jxl", buffer: buffer.subarray(0, buffer.length / 2) });
  await expect(page.getByRole("alert")).toContainText("JPEG XL file is cut short");
  await page.keyboard.press("Escape");
  await choose(page, file);
  await expect(page.locator(".crop-frame img")).toHaveJSProperty("naturalWidth", 640);
});

test("a picture that does not fit the server's memory is scaled down and sent again", async ({ page }) => {
  const error = { code: "over_budget", message: "Too large to decode." };
  await page.route("**/api/uploads", (route) => route.fulfill({ status: 413, json: { error } }), { times: 1 });
  await choose(page, await quarters(page, { width: 4096, height: 4096 }));
  expect(await accept(page)).toEqual(["red", "green", "blue", "yellow"]);
});

test("an upload shows its progress and can be cancelled", async ({ page }) => {
  await page.route("**/api/uploads", () => {});
  const sent = page.waitForRequest("**/api/uploads");
  await choose(page, await quarters(page));
  await sent;
  await expect(page.getByRole("progressbar")).toBeVisible();
  const stopped = page.waitForEvent("requestfailed");
  await button(page, "Cancel").click();
  await stopped;
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a small plain picture gets a warning, and its pieces show their numbers", async ({ page }) => {
  await choose(page, await quarters(page, { width: 200, height: 200, type: "image/png" }));
  await expect(page.getByRole("dialog").locator(".notice")).toHaveText(/small|plain/);
  await button(page, "Use this picture").click();
  await button(page, "Skip").click();
  await expect(pieces(page).first()).toHaveAttribute("data-number", "1");
});

test("a picture is renamed; deleting it tells of its saves, which open with numbered tiles", async ({ page }) => {
  await choose(page, await quarters(page));
  await button(page, "Use this picture").click();
  await button(page, "Skip").click();
  await shuffle(page);
  await swap(page, ...(await goodPair(page)));
  await page.getByRole("link", { name: "Leave the game" }).click();

  await button(page, "Rename or delete Holiday").click();
  await page.getByLabel("Picture name").fill("<i>Plage</i>");
  await button(page, "Save").click();
  await button(page, "Rename or delete <i>Plage</i>").click();
  await button(page, "Delete").click();
  const question = page.getByRole("dialog", { name: "Delete this picture?" });
  await expect(question).toContainText("One saved game uses it.");
  await button(question, "Delete").click();
  await expect(page.getByRole("heading", { name: "Your pictures" })).toBeHidden();
  expect(await ownPictures(page)).toEqual([]);

  await page.getByRole("link", { name: /in place/ }).click();
  await expect(page.locator(".swap-piece:not([data-number=''])")).toHaveCount(16);
  await swap(page, ...(await goodPair(page)));
});

test.describe("on a phone", () => {
  test.use({ ...phone, viewport: { width: 360, height: 640 } });

  test("a pinch zooms the crop, whose dialog needs no scrolling", async ({ page }) => {
    await choose(page, await quarters(page));
    await expect(button(page, "Use this picture")).toBeInViewport({ ratio: 1 });
    await settled(page);
    const { x, y } = await middle(cropArea(page));
    await touch(page, [20, 40, 60].map((spread) => [{ x: x - spread, y }, { x: x + spread, y }]));
    await expect(page.getByLabel("Zoom", { exact: true })).toHaveValue(/^(29\d|30\d)$/);
  });
});
