// The word game in German and Turkish.
import { execFileSync } from "node:child_process";
import { startDaily } from "../support/daily.js";
import { binary } from "../support/programs.js";
import { HAND_MILLIS, button, expect, expectAccessible, readout, test } from "../support/test.js";
import { endGame, playWord, startWords, tiles, wordBox } from "../support/words.js";

const message = (page) => page.locator(".game-message");
const choice = (page, name) => page.getByRole("radio", { name, exact: true });

/** The names of the dictionaries' files that a browser asks for from now on, its service worker included. */
function dictionariesFetched(context) {
  const names = new Set();
  context.on("request", (request) => {
    const name = /\/assets\/words\/([a-z]+)/.exec(request.url())?.[1];
    if (name) names.add(name);
  });
  return names;
}

async function start(page, language) {
  await page.goto("/words");
  await choice(page, language).check();
  await button(page, "Play").click();
  await expect(tiles(page).first()).not.toBeEmpty();
}

/** Plays a word of four letters by pressing its tiles, and ends the game. */
async function finish(page, tag) {
  await expect(tiles(page).first()).not.toBeEmpty();
  const board = (await tiles(page).allTextContents()).map((letter) => letter.toLocaleLowerCase(tag));
  const words = execFileSync(binary, ["words", "find", "--language", tag, board.join("")], { encoding: "utf8" }).split("\n");
  for (const letter of words.find((word) => word.length === 4)) {
    const place = board.indexOf(letter);
    board[place] = "";
    await tiles(page).nth(place).click({ delay: HAND_MILLIS });
  }
  await button(page, "Submit").click();
  await endGame(page);
}

/** Opens a practice game whose board starts with these letters. The other tiles are all J. */
async function lay(page, game, mode, letters) {
  const id = crypto.randomUUID().replaceAll("-", "");
  const events = [`0 deal ${letters.padEnd(25, "j")}`];
  const record = { id, game, version: 1, settings: `${mode} practice`, seed: "0000000000000001", origin: "fresh", events, clock: 0 };
  expect((await page.request.put(`/api/saves/${id}`, { data: { record, saved_at: Date.now(), name: "" } })).ok()).toBe(true);
  await page.goto(`/${game}/play/${id}`);
  await button(page, "Resume").or(tiles(page).first()).first().waitFor();
  if (await button(page, "Resume").first().isVisible()) await button(page, "Resume").first().click();
  await expect(tiles(page).first()).not.toBeEmpty();
}

/** As a keyboard that has these characters sends them. */
async function typeOwn(page, text) {
  const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, code: "Quote", bubbles: true, cancelable: true }));
  for (const key of text) await page.evaluate(press, key);
}

test("the game starts in the app's language, and can be given another that lasts", async ({ otherBrowser }) => {
  const page = await otherBrowser({ locale: "de-DE" });
  const fetched = dictionariesFetched(page.context());
  await page.goto("/words");
  await expect(choice(page, "Deutsch")).toBeChecked();
  await expect.poll(() => [...fetched]).toEqual(["de"]);
  await choice(page, "Türkçe").check();
  await page.goto("/");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.locator(".today")).toContainText("Wortspiel · Türkçe");
  await button(page.getByRole("region", { name: "Wortspiel" }), "Spielen").click();
  await expect(page).toHaveURL(/\/words-tr\/play\//);
  await expect(page.locator(".words-board [lang=tr]")).toHaveCount(25);
  expect([...fetched]).toEqual(["de", "tr"]);
});

test("a language's own address chooses it", async ({ page }) => {
  await page.goto("/words-tr");
  await expect(choice(page, "Türkçe")).toBeChecked();
  await expect(page).toHaveURL("/words");
  await expectAccessible(page);
});

test("a score is on its language's table and statistics, and the others are a tap away", async ({ page }) => {
  await start(page, "Deutsch");
  await finish(page, "de");
  await expect.poll(async () => (await (await page.request.get("/api/scores?game=words-de")).json()).scores.length).toBe(1);

  await page.goto("/scores");
  await choice(page, "Words").check();
  await expect(choice(page, "Deutsch")).toBeChecked();
  await expect(page.locator(".scores tbody tr")).toHaveCount(1);
  await choice(page, "English").check();
  await expect(page).toHaveURL(/game=words&/);
  await expect(page.locator(".scores tbody tr")).toHaveCount(0);

  await page.goto("/statistics");
  await choice(page, "Words").check();
  const games = page.locator(".figures div", { hasText: "Games" }).locator("dd");
  await expect(games).toHaveText("1");
  await choice(page, "Türkçe").check();
  await expect(page).toHaveURL("/statistics/words-tr");
  await expect(games).toHaveText("0");
});

test("each language has its daily board, and any of them counts for the streak", async ({ page }) => {
  await page.goto("/words-tr");
  await expect(choice(page, "Türkçe")).toBeChecked();
  await startDaily(page, "Word game · Türkçe");
  await finish(page, "tr");
  await page.goto("/");
  await expect(page.locator(".today .done")).toContainText("from 1 word");
  await page.goto("/words");
  await choice(page, "English").check();
  await page.goto("/");
  await expect(page.locator(".today .done")).toHaveCount(0);
  await expect(page.locator(".today-head .chip").first()).toContainText("1");
});

test("saved games of every language stay in sight", async ({ page }) => {
  await startWords(page);
  await start(page, "Türkçe");
  await page.goto("/words");
  await choice(page, "Deutsch").check();
  await expect(page.locator(".saved-games strong")).toHaveText(["Classic · Türkçe", "Classic"]);
  await page.goto("/");
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page).toHaveURL(/\/words-tr\/play\//);
});

test("Turkish has I and İ, and is typed on its own keyboard and on an English one", async ({ page }) => {
  await lay(page, "words-tr", "path", "kırjjirjjjışıkjissjjaçıjj");
  await expect(tiles(page).nth(1)).toHaveText("I");
  await expect(tiles(page).nth(5)).toHaveText("İ");
  await typeOwn(page, "KIR");
  await expect(wordBox(page)).toHaveText("KIR");
  await page.keyboard.press("Escape");
  for (const [keys, answer] of [["kir", "KİR: 3 points"], ["ki'r", "KIR: 4 points"], ["isik", "IŞIK: 9 points"], ["aci", "AÇI: 7 points"]]) {
    await playWord(page, keys);
    await expect(message(page)).toHaveText(answer);
  }
  await typeOwn(page, "ğ");
  await expect(message(page)).toHaveText("There is no free Ğ along this path.");
  await page.keyboard.type("aci");
  await page.keyboard.press("Enter");
  await expect(message(page)).toHaveText("AÇI · Already found.");
  await expect(readout(page, "Score")).toHaveText("23");
});

test("German takes ß and ue, and the review spells its words and links to Wiktionary", async ({ page, context }) => {
  const outside = [];
  await context.route((url) => url.hostname !== "localhost", (route) => {
    outside.push([route.request().url(), route.request().headers().referer]);
    return route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" });
  });
  await lay(page, "words-de", "path", "strasjjjestürjj");
  await typeOwn(page, "Straße");
  await expect(wordBox(page)).toHaveText("STRASSE");
  await page.keyboard.press("Enter");
  await playWord(page, "tuer");
  await endGame(page);
  await expect(page.locator(".words-found [lang=de]")).toHaveText(["Straße", "Tür"]);
  await button(page, /^Tür /).click();
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText("TÜR: 8 points");
  await expectAccessible(page);
  expect(outside).toEqual([]);
  await page.getByRole("link", { name: "Look up “Tür” in Wiktionary" }).click();
  await expect.poll(() => outside).toEqual([["https://de.wiktionary.org/wiki/T%C3%BCr", undefined]]);
});

test("a refused word is explained in the app's language, whatever the game's", async ({ otherBrowser }) => {
  const page = await otherBrowser({ locale: "tr-TR" });
  await page.goto("/words");
  await choice(page, "English").check();
  await button(page, "Oyna").click();
  const first = page.locator(".words-board button").first();
  await expect(first).not.toBeEmpty();
  await first.click();
  await button(page, "Gönder").click();
  await expect(message(page)).toContainText("Çok kısa");
});

test.describe("an English word without a definition", () => {
  test.use({ expectedErrors: /404/ });

  test("links to the English Wiktionary", async ({ page }) => {
    await lay(page, "words", "classic", "");
    await endGame(page);
    await page.goto(`${page.url()}?word=zzz`);
    await expect(page.getByRole("link", { name: /Wiktionary/ })).toHaveAttribute("href", "https://en.wiktionary.org/wiki/zzz");
  });
});

test.describe("with the service worker", () => {
  /** The dictionaries' files in the browser's caches. */
  const kept = (page) =>
    page.evaluate(async () => {
      const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return [...new Set(requests.flat().flatMap(({ url }) => /\/assets\/words\/([a-z]+)/.exec(url)?.[1] ?? []))].sort();
    });

  // English comes with its meanings, whose file is called `dictionary`.
  for (const [locale, names] of [["en-GB", ["dictionary", "en"]], ["tr-TR", ["tr"]]]) {
    test(`a visitor from ${locale} is sent one dictionary`, async ({ otherBrowser }) => {
      const page = await otherBrowser({ locale, serviceWorkers: "allow" });
      await page.addInitScript(() => addEventListener("puzzlebox:offline-ready", () => (window.isKept = true)));
      await page.goto("/");
      await page.waitForFunction(() => window.isKept, null, { timeout: 60_000 });
      expect(await kept(page)).toEqual(names);
    });
  }

  test("a language that was played once plays offline", async ({ otherBrowser, server }) => {
    const page = await otherBrowser({ serviceWorkers: "allow" });
    await page.goto("/words-de");
    await expect.poll(() => kept(page), { timeout: 60_000 }).toContain("de");
    await expect.poll(() => page.evaluate(() => caches.keys().then((names) => names.includes("page")))).toBe(true);
    await server.stop();
    await start(page, "Deutsch");
    await finish(page, "de");
    await expect(page.locator(".result h2")).toContainText("points");
  });
});
