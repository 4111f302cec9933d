// The host's page, and what the host's settings change for players.
import { readFileSync } from "node:fs";
import { runs } from "../support/devices.js";
import { ownPictures, quarters } from "../support/photos.js";
import { finishLevel } from "../support/swap.js";
import { button, doubleTap, expect, expectAccessible, phone, test } from "../support/test.js";
import { Bot, openRoom } from "../support/together.js";

// To other browsers the page is a 404, which they log.
test.use({ expectedErrors: /Failed to load resource/ });

const heading = (page, name) => page.getByRole("heading", { name });
const showList = (page, name) => page.getByRole("radio", { name, exact: true }).check();

async function remove(page, label) {
  await button(page, label).click();
  await doubleTap(button(page.getByRole("dialog", { name: "Remove it for good?" }), label));
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test("a link makes one browser the host's, until the right is withdrawn", async ({ page, server, otherBrowser }) => {
  await page.goto("/host");
  await expect(heading(page, "A piece is missing")).toBeVisible();
  const link = server.run("host-link");
  await page.goto(link);
  await expect(page).toHaveURL("/host");
  await expect(page.getByText("puzzlebox --host 0.0.0.0")).toBeVisible();
  await expect(page.getByText("Saving works.")).toBeVisible();
  await expectAccessible(page);

  const other = await otherBrowser(phone);
  await other.goto(link);
  await expect(heading(other, "This link no longer works")).toBeVisible();
  await other.goto(server.run("host-link"));
  await expect(other.getByText("2 browsers, with this one.")).toBeVisible();

  await page.goto("/");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Host’s page" }).click();
  await button(page, "Sign out everywhere").click();
  await button(page.getByRole("dialog"), "Sign out everywhere").click();
  await expect(page).toHaveURL("/");
  await other.reload();
  await expect(heading(other, "A piece is missing")).toBeVisible();
});

test("the host watches a replay, renames and hides a name, and removes a score", async ({ page, server, otherBrowser }) => {
  const pupil = await otherBrowser();
  await finishLevel(pupil, { name: "<b>Rude</b>" });
  await page.goto(server.run("host-link"));
  const row = page.locator(".host-list > li");
  await expect(row).toContainText(/<b>Rude<\/b>.*Classic.*points/);
  await showList(page, "Top scores");
  await row.first().getByRole("link", { name: "Replay" }).click();
  await expect(page.locator(".replay")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("radio", { name: "Top scores" })).toBeChecked();

  await button(row.first(), /^Rename or remove/).click();
  await expectAccessible(page);
  await page.getByLabel("Name", { exact: true }).fill("Rudi");
  await doubleTap(button(page, "Rename"));
  await expect(row.first()).toContainText("Rudi");
  await pupil.goto("/");
  await expect(pupil.locator(".playing-as")).toContainText("Rudi");

  await button(row.first(), /^Rename or remove/).click();
  await button(page, "Hide the name").click();
  await expect(row.first()).toContainText("Anonymous");
  expect(await runs(server)).toMatchObject([{ name: "" }]);
  await button(row.first(), /^Rename or remove/).click();
  await remove(page, "Remove the score");
  await expect(page.getByText("Nothing here yet.")).toBeVisible();
  expect(await runs(server)).toEqual([]);
});

test("the host downloads a backup, and removes a message, a picture and a player", async ({ page, server, otherBrowser }) => {
  const pupil = await otherBrowser();
  await pupil.goto("/gifts");
  await pupil.locator("input[type=file]").setInputFiles(await quarters(pupil));
  await button(pupil, "Use this picture").click();
  await pupil.getByLabel("Message").fill("Look at this");
  await pupil.getByLabel("Your name").fill("Bo");
  await button(pupil, "Make the link").click();
  await button(pupil, "Share the link").click();
  await expect(pupil.getByRole("dialog")).toContainText("This address works on this computer alone.");

  await page.goto(server.run("host-link"));
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download a backup" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(server.backUp());

  await showList(page, "Messages");
  await expect(page.getByText("Sent a photo: “Look at this”")).toBeVisible();
  await button(page, "Rename or remove: Bo").click();
  await remove(page, "Remove the message");
  await expect(page.getByText("Nothing here yet.")).toBeVisible();

  await showList(page, "Pictures");
  await button(page, "Bo · Holiday").click();
  await expect(page.locator(".host-picture")).not.toHaveJSProperty("naturalWidth", 0);
  await remove(page, "Remove the picture");
  expect(await ownPictures(pupil)).toEqual([]);

  await pupil.request.post("/api/uploads", { data: (await quarters(pupil)).buffer });
  await showList(page, "Most stored");
  await button(page, "Rename or remove: Bo").click();
  await remove(page, "Remove the player");
  await expect(page.getByText("Nothing here yet.")).toBeVisible();
});

test("a full server tells the player and the host, and games go on", async ({ page, server }) => {
  await server.restartWith({ STORAGE_LIMIT_MB: "2" });
  const filler = new Bot(server.url);
  await filler.send("POST", "/me");
  const body = readFileSync(new URL("../../frontend/assets/gallery/crab.webp", import.meta.url));
  while ((await fetch(`${server.url}/api/uploads`, { method: "POST", headers: { cookie: filler.cookie }, body })).ok);

  await page.goto("/swap");
  await page.locator("input[type=file]").setInputFiles({ name: "Crab.webp", mimeType: "image/webp", buffer: body });
  await expect(page.getByRole("dialog")).toContainText("The server has no room for more pictures.");
  await finishLevel(page);
  await page.goto(server.run("host-link"));
  await expect(page.getByText("of 2 MB used")).toBeVisible();
  await expect(page.getByText("New pictures are refused")).toBeVisible();
  await expect(page.getByText("Saving works.")).toBeVisible();
});

test("with uploads off, the app offers the gallery alone", async ({ page, server }) => {
  await server.restartWith({ UPLOADS: "off" });
  for (const path of ["/swap", "/slide", "/gifts"]) {
    await page.goto(path);
    await expect(button(page, "Red panda")).toBeVisible();
    await expect(page.locator("input[type=file]")).toHaveCount(0);
  }
  await page.goto("/");
  await expect(page.getByText("Swap pieces until the picture is whole again.")).toBeVisible();
  await expect(page.locator("input[type=file]")).toHaveCount(0);
});

test("a room that the host opens on localhost shows the address that other devices can reach", async ({ page, server }) => {
  await server.restartWith({ HOST: "0.0.0.0" });
  await page.goto(server.run("host-link"));
  // A machine that is in no network has none.
  const [address = server.url] = (await (await page.request.get("/api/host")).json()).addresses;
  await openRoom(page);
  await expect(page.locator(".room-invite")).toContainText(`${new URL(address).host}/rooms`);
  expect(await (await fetch(`${server.url}/api/sync`)).json()).toMatchObject({ network_url: "" });
});
