// How large each dictionary's download is, and how soon after it the game is ready to judge a word.
import { chromium } from "@playwright/test";
import { browserPath, chromiumFlags } from "../../end2end/support/programs.js";
import { Server } from "../../end2end/support/server.js";

const VISITS = 9;
/** Each language's page, with its targets in bytes and in milliseconds. */
const GAMES = [
  ["words", 500_000, 50],
  ["words-de", 700_000, 200],
  ["words-tr", 700_000, 200],
];

/**
 * A first visit, in a browser with nothing cached.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 * @returns {Promise<{millis: number, bytes: number}>}
 */
async function visit(browser, address) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(address);
  const ready = await page.waitForFunction(() => {
    const [mark] = performance.getEntriesByName("dictionary-ready");
    const files = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/assets/words/"));
    const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
    return mark && { millis: mark.startTime - Math.max(...files.map((file) => file.responseEnd)), bytes };
  });
  const figures = await ready.jsonValue();
  await page.close();
  return figures;
}

const server = await new Server().start();
const browser = await chromium.launch({ executablePath: browserPath("chromium"), args: chromiumFlags });
try {
  for (const [game, mostBytes, mostMillis] of GAMES) {
    const visits = [];
    while (visits.length < VISITS) visits.push(await visit(browser, `${server.url}/${game}`));
    const times = visits.map(({ millis }) => Math.round(millis)).sort((one, other) => one - other);
    console.log(`${game}: dictionary download of ${visits[0].bytes} bytes (target: at most ${mostBytes})`);
    console.log(`  Ready after it: median ${times[VISITS >> 1]} ms, slowest ${times.at(-1)} ms (target: at most ${mostMillis})`);
  }
} finally {
  await browser.close();
  await server.remove();
}
