// What one tab holds on to over 200 games, fifty of each kind, started from the home page.
import { button } from "../../../end2end/support/test.js";

const GAMES = ["swap", "slide", "mines", "words"];

/** @param {import("@playwright/test").Page} page */
export async function memory(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      Reflect.set(window, "wasmMemory", made.instance.exports.memory);
      return made;
    };
  });
  const devtools = await page.context().newCDPSession(page);
  await page.goto("/");
  for (let played = 1; played <= 200; played++) {
    const game = GAMES[played % GAMES.length];
    await page.locator(`.home-card[data-game=${game}] button`).click();
    await page.locator(".game").waitFor();
    if (await page.locator(".mines-lesson").count()) await button(page, "Skip").click();
    if (game === "slide") await page.locator(".slide-board.playing").waitFor();
    if (game === "swap") await page.keyboard.press("s");
    await page.locator(".game-board [tabindex='0']").click({ force: true });
    if (game === "mines") await page.locator("[data-cell].open").first().waitFor();
    await page.evaluate(() => history.back());
    await page.locator(".home-card").first().waitFor();
    if (played % 40 === 0) {
      await devtools.send("HeapProfiler.collectGarbage");
      const [{ usedSize }, { nodes, jsEventListeners }] = [await devtools.send("Runtime.getHeapUsage"), await devtools.send("Memory.getDOMCounters")];
      const wasm = await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
      const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
      console.log(`After ${played} games: JavaScript ${megabytes(usedSize)} MB, WASM ${megabytes(wasm)} MB, ${nodes} nodes, ${jsEventListeners} listeners`);
    }
  }
}
