// Playwright's `test`, with a server for each test and a watch on the console.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";

export { expect };

/** How long a press lasts in a game that is to be ranked. Without it, a script can be faster than hands. */
export const HAND_MILLIS = 20;

/** For `test.use`. */
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server }, use) => use(server.url),

  /** A pattern for the console errors that a test provokes on purpose. Any other fails it. */
  expectedErrors: [null, { option: true }],
  context: async ({ context, expectedErrors }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error())));
    await use(context);
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },

  /** Opens a page in a browser of its own, as another device or another person would. */
  otherBrowser: async ({ browser, server }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      contexts.push(await browser.newContext({ baseURL: server.url, serviceWorkers: "block", ...options }));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

/** The value of a labelled number in a game's bar. */
export const readout = (page, label) => page.locator(".readout", { has: page.getByText(label, { exact: true }) }).locator("dd");

/** Waits for every animation that ends. */
export function settled(page) {
  return page.evaluate(() => {
    const ending = document.getAnimations().filter((animation) => animation.effect.getComputedTiming().endTime < Infinity);
    return Promise.allSettled(ending.map((animation) => animation.finished)).then(() => {});
  });
}

/** axe finds nothing in either theme. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await settled(page);
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
    expect(found, `${page.url()}, ${colorScheme}`).toEqual([]);
  }
}

/** Real touches: each step lists where the fingers are, and the last is followed by `end`. */
export async function touch(page, steps, end = "touchEnd") {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of steps.entries()) {
    const touchPoints = fingers.map(({ x, y }, id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: end, touchPoints: [] });
  await session.detach();
}

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** As when the player switches to another tab or app, and back. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** From now on, every new game in this page has this seed: a number, or its hexadecimal digits. */
export async function fixSeed(page, seed) {
  const fix = (digits) => {
    const bytes = digits.match(/../g).map((pair) => parseInt(pair, 16)).reverse();
    const random = Crypto.prototype.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array.length === 8 ? (array.set(bytes), array) : random(array));
  };
  const digits = seed.toString(16).padStart(16, "0");
  await page.addInitScript(fix, digits);
  await page.evaluate(fix, digits);
}

/** Two presses on one spot, as quick as a double tap. */
export async function doubleTap(locator, { finger = false } = {}) {
  await locator.scrollIntoViewIfNeeded();
  const [page, { x, y }] = [locator.page(), await middle(locator)];
  if (!finger) return page.mouse.dblclick(x, y, { delay: 40 });
  for (const drift of [0, 6]) await page.touchscreen.tap(x + drift, y + drift);
}

/** Moves the device's calendar on, as a long absence does. Timers and the game's own clock stay as they are. */
export function letPass(page, millis) {
  return page.evaluate((millis) => {
    const now = Date.now;
    Date.now = () => now() + millis;
  }, millis);
}

export const quickStart = (page, title) => button(page.getByRole("region", { name: title }), "Play").click();

/** Call it before the page opens. It gives a function that waits until the service worker has kept everything. */
export async function watchKeeping(page) {
  await page.addInitScript(() => addEventListener("puzzlebox:offline-ready", () => (window.isKept = true)));
  return () => page.waitForFunction(() => window.isKept, null, { timeout: 60_000 });
}
