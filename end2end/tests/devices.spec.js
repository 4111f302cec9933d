// Other keyboards, older browsers, plain HTTP, notches and large text.
import { openSlide, tile } from "../support/slide.js";
import { finishLevel, goodPair, shuffle, startSwap } from "../support/swap.js";
import { button, expect, middle, phone, quickStart, readout, test } from "../support/test.js";
import { endGame, startWords, tiles, wordBox } from "../support/words.js";

const SMALL = "8 6 7 2 5 4 3 0 1";

const pressKey = (page, key, code) => page.evaluate((init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })), { key, code });

/** The parts that reach beyond a frame, or whose text is cut off. */
function clipped(page, parts, inset = { left: 0, right: 0, bottom: 0 }) {
  const find = (all, inset) =>
    all.filter((part) => {
      const { left, top, right, bottom, width } = part.getBoundingClientRect();
      const isOutside = left < inset.left - 1 || top < -1 || right > innerWidth - inset.right + 1 || bottom > innerHeight - inset.bottom + 1;
      return width > 0 && (isOutside || (!part.matches(".only-icon, .words-tile") && part.scrollWidth > part.clientWidth + 1));
    }).map((part) => part.outerHTML.replace(/<svg.*<\/svg>/, ""));
  return page.locator(parts).evaluateAll(find, inset);
}

test("letters and shortcuts work with other layouts, and under an input method", async ({ page }) => {
  await startWords(page);
  const answer = page.locator(".game-message");
  const KEYS = [["ф", "KeyA", "A"], ["φ", "KeyF", "F"], [";", "KeyQ", "Q"], ["ı", "KeyI", "I"], ["İ", "Quote", "I"], ["ş", "Semicolon", "S"], ["Process", "KeyE", "E"], ["a", "KeyQ", "A"]];
  for (const [key, code, letter] of KEYS) {
    await pressKey(page, key, code);
    // The board may lack the letter, and then the game names it.
    await expect(wordBox(page).filter({ hasText: letter }).or(answer.filter({ hasText: `no free ${letter} ` })), key).toBeVisible();
    await pressKey(page, "Process", "Backspace");
    await expect(wordBox(page)).toHaveText("");
  }
  await openSlide(page, { board: SMALL });
  await pressKey(page, "т", "KeyN");
  await expect(page.locator("[data-numbered]")).toHaveCount(8);
  await pressKey(page, "π", "KeyP");
  await expect(button(page, "Resume")).toBeVisible();
});

test.describe("where mouse events follow a touch", () => {
  test.use(phone);

  async function tapWithEcho(part) {
    const { x, y } = await middle(part);
    await part.tap();
    for (const type of ["mousedown", "mouseup", "click"]) await part.dispatchEvent(type, { detail: 1, clientX: x, clientY: y });
  }

  test("a tap acts once on every board", async ({ page }) => {
    await startSwap(page);
    await shuffle(page);
    const piece = page.locator(`[data-place="${(await goodPair(page))[0]}"]`);
    await tapWithEcho(piece);
    await expect(piece).toHaveAttribute("aria-pressed", "true");

    await openSlide(page, { board: SMALL });
    await tapWithEcho(tile(page, 1));
    await expect(readout(page, "Moves")).toHaveText("1");

    for (const mode of ["Classic", "Path"]) {
      await startWords(page, { mode });
      await tapWithEcho(tiles(page).nth(12));
      await expect(tiles(page).nth(12)).toHaveAttribute("aria-pressed", "true");
    }
  });
});

test("the styles use nothing that Safari 16 lacks, unless they ask first", async ({ page }) => {
  await page.goto("/");
  const styles = await (await page.request.get(await page.locator("link[rel=stylesheet]").getAttribute("href"))).text();
  expect(styles).not.toContain("light-dark(");
  expect(styles.match(/-webkit-user-select:/g)).toHaveLength(styles.match(/[;{]user-select:/g).length);
  const tooNew = await page.evaluate(() => {
    const asks = (rule) => rule instanceof CSSSupportsRule && rule.conditionText.includes("color-mix");
    const check = (rule) => {
      if (rule instanceof CSSStyleRule) return rule.cssRules.length > 0 || rule.cssText.includes("color-mix(") ? [rule.selectorText] : [];
      return asks(rule) ? [] : [...(rule.cssRules ?? [])].flatMap(check);
    };
    return [...document.styleSheets[0].cssRules].flatMap(check);
  });
  expect(tooNew).toEqual([]);
});

const OLD_BROWSERS = { "container queries": () => (CSS.supports = (style) => !style.includes("container")), WebAssembly: () => delete window.WebAssembly };

for (const [lacking, pretend] of Object.entries(OLD_BROWSERS)) {
  test(`a browser without ${lacking} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(pretend);
    await page.goto("/");
    await expect(page.getByRole("heading")).toHaveText("This browser is too old for Puzzlebox");
  });
}

test("Copy works without the clipboard's own interface, as on plain HTTP", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await finishLevel(page);
  await button(page, "Challenge a friend").click();
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.locator(".shared-text").textContent();
  await page.goto("/profile");
  await page.getByLabel("Location").press("Control+v");
  await expect(page.getByLabel("Location")).toHaveValue(link);
});

test("a phone on its side keeps everything clear of its notch and its home bar", async ({ page }) => {
  const insets = { left: 47, right: 47, bottom: 21 };
  await page.setViewportSize({ width: 844, height: 390 });
  await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
  await page.goto("/");
  await button(page, "Play").first().waitFor();
  expect(await clipped(page, ".topbar :is(a, button), .today a", insets)).toEqual([]);
  for (const title of ["Swap puzzle", "Word game"]) {
    await page.goto("/");
    await quickStart(page, title);
    await page.locator(".game-board [tabindex='0']").waitFor();
    expect(await clipped(page, ".game :is(a, button)", insets), title).toEqual([]);
  }
  await button(page, "Menu").click();
  expect(await clipped(page, ".drawer header button", insets)).toEqual([]);
});

test("the word game fits a small phone with large text, and its words are large enough to tap", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startWords(page, { mode: "Path" });
  for (const [width, height] of [[740, 360], [360, 640]]) {
    await page.setViewportSize({ width, height });
    for (const size of ["150%", "200%"]) {
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
      expect(await clipped(page, ".game :is(a, button, .readout, .game-message, .words-box)"), `${size} at ${width}`).toEqual([]);
      expect((await tiles(page).first().boundingBox()).width).toBeGreaterThan(36);
    }
  }
  await endGame(page);
  await page.locator(".words-missed .words-chip").first().waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.evaluate(() => (document.documentElement.style.fontSize = ""));
  const sides = await page.locator(".words-missed .words-chip").evaluateAll((all) => all.flatMap((chip) => [chip.offsetWidth, chip.offsetHeight]));
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
});

test("with large text on a small phone, no page scrolls sideways or cuts off a label", async ({ page }) => {
  await finishLevel(page, { name: "Christopher" });
  await page.setViewportSize({ width: 360, height: 640 });
  const READY = { "/": ".home-card", "/slide": ".slide-sizes", "/mines": ".mines-preset", "/settings": ".choice", "/scores": ".scores", "/statistics/swap": ".figures" };
  for (const [path, ready] of Object.entries(READY)) {
    await page.goto(path);
    await page.locator(ready).first().waitFor();
    for (const size of ["100%", "150%", "200%"]) {
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
      const cut = await page.locator("html, main :is(h1, .home-card, .home-buttons, .mines-preset, .button:not(.only-icon))").evaluateAll((all) => all.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.className || part.tagName));
      expect(cut, `${path} at ${size}`).toEqual([]);
    }
  }
});

test("on a small phone, Continue and the button for a new game share a row", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/");
  await quickStart(page, "Swap puzzle");
  await shuffle(page);
  await page.goto("/");
  const card = page.getByRole("region", { name: "Swap puzzle" });
  const resume = await middle(card.getByRole("link", { name: "Continue" }));
  expect((await middle(card.locator(".only-icon"))).y).toBeCloseTo(resume.y, 0);
});
