// Choosing a language, and what follows from it. That every screen fits and is translated is in screens.spec.js.
import { cell, faces, startEasy } from "../support/mines.js";
import { begin, finishLevel } from "../support/swap.js";
import { button, expect, expectAccessible, readout, test } from "../support/test.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const option = (page, name) => page.getByRole("radio", { name, exact: true });

async function choose(page, name, title) {
  await page.goto("/settings");
  await option(page, name).click();
  await expect(heading(page)).toHaveText(title);
}

async function manifest(page) {
  return (await page.request.get(await page.locator("link[rel=manifest]").getAttribute("href"))).json();
}

for (const [locale, language, title] of [["de-AT", "de", "Was spielen wir?"], ["tr-TR", "tr", "Ne oynayalım?"], ["ja", "en", "What shall we play?"]]) {
  test.describe(`a browser that asks for ${locale}`, () => {
    test.use({ locale });

    test(`gets ${language}, and no byte of another language`, async ({ page }) => {
      const fetched = [];
      page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
      await page.goto("/");
      await expect(page.locator(".app h1")).toHaveText(title);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      expect((await manifest(page)).lang).toBe(language);
      await page.waitForLoadState("networkidle");
      expect(fetched.filter((path) => path.includes("catalogues"))).toEqual([expect.stringContaining(`/${language}-`)]);
      expect(fetched.some((path) => path.includes("nunito-turkish"))).toBe(language === "tr");
    });
  });
}

test("a chosen language shows at once, keeps the focus, and is remembered until Automatic is chosen", async ({ page }) => {
  await page.goto("/settings");
  await page.evaluate(() => (window.sameDocument = true));
  await option(page, "Automatic").focus();
  await page.keyboard.press("ArrowRight");
  await expect(heading(page)).toHaveText("Einstellungen");
  await expect(option(page, "Deutsch")).toBeFocused();
  await expect(page).toHaveTitle("Einstellungen · Puzzlebox");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  expect((await manifest(page)).description).toContain("Wortspiel");
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
  await expectAccessible(page);

  await page.reload();
  await expect(heading(page)).toHaveText("Einstellungen");
  await expect(option(page, "Deutsch")).toBeChecked();
  await option(page, "Automatisch").click();
  await expect(heading(page)).toHaveText("Settings");
});

test("a game in another tab changes its language and plays on", async ({ page, context }) => {
  await startEasy(page);
  const before = (await faces(page)).map((face) => face === "covered");
  await choose(await context.newPage(), "Türkçe", "Ayarlar");
  await page.bringToFront();
  await expect(heading(page)).toHaveText("Mayın Tarlası");
  await expect.poll(async () => (await faces(page)).map((face) => face === "kapalı")).toEqual(before);
  await cell(page, before.indexOf(true)).click({ button: "right" });
  await expect(readout(page, "Mayın")).toHaveText("6");
  await expect(page.locator(".game-unranked")).toBeHidden();
});

test("a game that was saved in English is listed in German, and continues", async ({ page }) => {
  await begin(page);
  await page.keyboard.press("p");
  await choose(page, "Deutsch", "Einstellungen");
  await page.goto("/swap");
  await page.getByRole("link", { name: /Klassisch.*4×4, \d+ von 16/ }).click();
  await expect(readout(page, "Züge")).toHaveText("1");
});

test("numbers, dates and capitals follow the language", async ({ page }) => {
  await finishLevel(page);
  await choose(page, "Türkçe", "Ayarlar");
  await page.goto("/statistics/swap");
  const month = await page.evaluate(() => new Date().toLocaleString("tr", { month: "short" }));
  await expect(page.locator(".rows small").first()).toContainText(month);
  await page.goto("/swap");
  await button(page, "Kızıl panda").click();
  await expect(page.locator(".readouts")).toContainText("SEVİYE", { useInnerText: true });

  await page.goto("/mines");
  await button(page, "Atla").click();
  await page.locator(".mines-preset").first().click();
  await cell(page, 26).click();
  await expect(cell(page, 26)).toHaveClass(/open/);
  await button(page, "Bitir").click();
  await button(page.getByRole("dialog"), "Bitir").click();
  await button(page, "Sonuç").click();
  await expect(page.locator(".figures dd")).toHaveText([/^0:\d\d,\d\d$/, /^%\d+$/, /\d/]);
});

test("the typeface has every German and Turkish letter", async ({ page, context }) => {
  await page.goto("/");
  await page.locator(".app h1").evaluate((title) => (title.textContent = "ğĞıIiİşŞçÇöÖüÜäÄßâîû"));
  const browser = await context.newCDPSession(page);
  await browser.send("DOM.enable");
  await browser.send("CSS.enable");
  const { root } = await browser.send("DOM.getDocument");
  const { nodeId } = await browser.send("DOM.querySelector", { nodeId: root.nodeId, selector: ".app h1" });
  const drawnFromOwnFiles = async () => {
    const { fonts } = await browser.send("CSS.getPlatformFontsForNode", { nodeId });
    return fonts.filter((font) => font.isCustomFont).reduce((sum, font) => sum + font.glyphCount, 0);
  };
  await expect.poll(drawnFromOwnFiles).toBe(20);
});

test.describe("when things go wrong", () => {
  test.use({ locale: "de", expectedErrors: /Failed to load resource/ });

  test("a server's error is worded from its code, never from its message", async ({ page }) => {
    await page.goto("/swap");
    const gif = Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64").subarray(0, 30);
    await page.locator("input[type=file]").setInputFiles({ name: "a.gif", mimeType: "image/gif", buffer: gif });
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("GIF-Datei");

    const error = { code: "new_in_a_later_release", message: "English words." };
    await page.route("**/api/scores?*", (route) => route.fulfill({ status: 422, json: { error } }));
    await page.goto("/scores");
    await expect(page.locator("main .state")).toContainText("Server");
    await expect(page.getByText("English words.")).toHaveCount(0);
  });

  test("a language that cannot be fetched is said so, and comes when the connection does", async ({ page, context }) => {
    await page.goto("/settings");
    await expect(heading(page)).toHaveText("Einstellungen");
    await context.setOffline(true);
    await option(page, "Türkçe").click();
    await expect(page.locator(".toast")).toContainText("Sprache");
    await expect(heading(page)).toHaveText("Einstellungen");
    await context.setOffline(false);
    await expect(heading(page)).toHaveText("Ayarlar");
  });
});

test.describe("with a service worker", () => {
  test.use({ locale: "de", serviceWorkers: "allow", expectedErrors: /Failed to (load|fetch)/ });

  test("the languages that were used, and no others, are kept for offline play", async ({ page, server }) => {
    await choose(page, "Türkçe", "Ayarlar");
    await expect(page.locator(".offline-status")).toContainText("oynayabilirsin", { timeout: 60_000 });
    const kept = await page.evaluate(async () => {
      const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return requests.flat().flatMap(({ url }) => /catalogues\/(.+)-/.exec(url)?.[1] ?? []);
    });
    expect(kept.sort()).toEqual(["de", "more/de", "more/tr", "tr"]);
    await server.stop();
    await page.reload();
    await expect(heading(page)).toHaveText("Ayarlar");
    await option(page, "Otomatik").click();
    await expect(heading(page)).toHaveText("Einstellungen");
  });
});
