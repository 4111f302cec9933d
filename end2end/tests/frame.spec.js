import { button, expect, expectAccessible, test } from "../support/test.js";

const background = (page) => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

test("the drawer reaches every page, and Back returns", async ({ page }) => {
  await page.goto("/");
  for (const name of ["Scores", "Statistics", "Profile", "Settings", "About"]) {
    await button(page, "Menu").click();
    await page.getByRole("dialog").getByRole("link", { name }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await expect(page).toHaveTitle(`${name} · Puzzlebox`);
    await expect(page.getByText("Loading…")).toBeHidden();
    await expectAccessible(page);
    await page.goBack();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("What shall we play?");
  }
  await expectAccessible(page);
});

test("a dialog holds the focus and gives it back", async ({ page }) => {
  await page.goto("/");
  await button(page, "Menu").press("Enter");
  await expectAccessible(page);
  for (let tabs = 0; tabs < 16; tabs++) {
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.matches("dialog *, body"))).toBe(true);
  }
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Menu")).toBeFocused();
});

test("the theme follows the system until one is chosen, and is remembered", async ({ page }) => {
  await page.goto("/settings");
  const light = await background(page);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background(page)).not.toBe(light);
  await page.getByRole("radio", { name: "Light" }).check();
  await page.getByRole("switch", { name: "Sound effects" }).uncheck();
  await page.reload();
  expect(await background(page)).toBe(light);
  await expect(page.getByRole("switch", { name: "Sound effects" })).not.toBeChecked();
});

test("looking around sets no cookie, and saving a profile makes one player", async ({ page, context }) => {
  await page.goto("/profile");
  await expect(page.getByText("None yet.")).toBeVisible();
  expect(await context.cookies()).toEqual([]);
  await page.getByLabel("Name").fill("Aslı");
  await page.getByLabel("Location").fill("İzmir");
  await button(page, "Save").click();
  await expect.poll(async () => (await page.request.get("/api/me")).json()).toMatchObject({ name: "Aslı", location: "İzmir" });
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByLabel("Location")).toHaveValue("İzmir");
});

test("the first visit asks only its own server, and downloads at most 400 KB of code and text", async ({ page, server }) => {
  const requests = [];
  page.on("requestfinished", (request) => requests.push(request));
  await page.goto("/");
  await expect(button(page, "Play")).toHaveCount(4);
  await page.waitForLoadState("networkidle");
  expect(requests.filter((request) => !request.url().startsWith(server.url))).toEqual([]);
  const code = requests.filter((request) => /\/$|\.(css|js|json|wasm)$/.test(request.url()));
  expect(code.some((request) => request.url().endsWith(".wasm"))).toBe(true);
  const sizes = await Promise.all(code.map(async (request) => (await request.sizes()).responseBodySize));
  const bytes = sizes.reduce((sum, size) => sum + size);
  console.log(`The first visit downloads ${bytes} bytes of code and text.`);
  expect(bytes).toBeLessThanOrEqual(400_000);
});

test.describe("when something is missing", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)|unreachable/ });

  test("an unknown address gets a page that leads home", async ({ page }) => {
    for (const path of ["/nowhere", "/swap/nowhere", "/replay/1"]) {
      await page.goto(path);
      await expect(page.getByRole("heading", { name: "A piece is missing" })).toBeVisible();
    }
    await expectAccessible(page);
    await page.goto(`/swap/play/${"0".repeat(32)}`);
    await expect(page.getByRole("heading", { name: "This game is not here" })).toBeVisible();
  });

  for (const file of ["*.wasm", "frontend-*.js", "catalogues/*.json"]) {
    test(`a message stands in for the app when ${file} does not load`, async ({ page }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto("/");
      await expect(page.getByRole("heading", { name: "Puzzlebox has stopped" })).toBeVisible();
      await page.unrouteAll();
      await page.getByRole("link", { name: "Reload" }).click();
      await expect(button(page, "Play").first()).toBeVisible();
    });
  }

  test("a message stands in for the app when its WASM traps", async ({ page }) => {
    await page.goto("/");
    await button(page, "Menu").click();
    await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
    await expect(page.getByRole("heading", { name: "Puzzlebox has stopped" })).toBeVisible();
    await expect(page.getByRole("dialog")).toBeHidden();
  });
});

test("on a small phone a page opens at its top, and Back returns to the same place at home", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/");
  const scrolled = () => page.evaluate(() => scrollY);
  const calendar = page.getByRole("link", { name: "Calendar" });
  await calendar.scrollIntoViewIfNeeded();
  const place = await scrolled();
  for (let visit = 0; visit < 2; visit++) {
    await calendar.press("Enter");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Daily boards");
    await expect(page.locator("main")).toBeFocused();
    expect(await scrolled()).toBe(0);
    await page.goBack();
    await expect.poll(scrolled).toBe(place);
  }
});
