// A browser's storage as each release left it opens whole. `shown` is what that release had on screen.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { faces } from "../support/mines.js";
import { root } from "../support/programs.js";
import { tiles } from "../support/slide.js";
import { order } from "../support/swap.js";
import { button, expect, test } from "../support/test.js";

const { shown, storage } = JSON.parse(readFileSync(join(root, "backend/tests/fixtures/browser-v1.json"), "utf8"));

test.use({ expectedErrors: /Failed to load resource/ });

test.beforeEach(({ page }) =>
  page.addInitScript((storage) => {
    if (localStorage.length === 0) for (const [key, value] of Object.entries(storage)) localStorage.setItem(key, value);
  }, storage),
);

test("storage of format 1 opens without a server: games, results, profile and settings", async ({ page }) => {
  await page.route("**/api/**", (route) => route.abort());
  await page.goto(`/swap/play/${shown.swap.id}`);
  expect(await order(page)).toEqual(shown.swap.order);
  await page.goto(`/slide/play/${shown.slide.id}`);
  await expect.poll(() => tiles(page)).toEqual(shown.slide.tiles);
  await page.goto(`/mines/play/${shown.mines.id}`);
  await button(page, "Resume").click();
  expect(await faces(page)).toEqual(shown.mines.faces);
  await page.goto("/slide?from=game");
  await expect(page.locator(".saved-games a")).toHaveAttribute("href", `/slide/play/${shown.slide.id}`);

  await page.goto("/statistics/swap");
  await expect(page.locator(`a[href$="${shown.unsentResult}"]`).first()).toContainText("waiting to be sent");
  await page.goto("/statistics/mines");
  await expect(page.locator(`a[href$="${shown.sentResult}"]`).first()).not.toContainText(/waiting|unranked/);

  await page.goto("/profile");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Aslı");
  await expect(page.getByLabel("Location")).toHaveValue("Ankara");
  await page.goto("/settings");
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "Sound effects" })).not.toBeChecked();
});

test("what storage of format 1 had not sent yet reaches the server", async ({ page }) => {
  const get = async (path) => (await page.request.get(path)).json();
  await page.goto("/");
  await expect
    .poll(async () => (await get("/api/scores?game=swap")).scores)
    .toMatchObject([{ id: shown.unsentResult, name: "Aslı", location: "Ankara", moves: shown.unsentMoves }]);
  await expect.poll(async () => (await get("/api/saves")).saves.map(({ id }) => id)).toContain(shown.swap.id);
});
