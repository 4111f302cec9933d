// The bytes that saving a long game sends while it is played.
import { gameId, savedMoves } from "../../../end2end/support/devices.js";
import { startSlide, tiles } from "../../../end2end/support/slide.js";
import { button, expect } from "../../../end2end/support/test.js";

const MOVES = 2_000;
/** The real time between two moves. The page's timers are sped up to match. */
const STEP_MILLIS = 25;

/** @param {number} seconds Between two moves, as the app's timers see it. */
export function longGame(seconds) {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {import("./meter.js").Meter} wire
   */
  return async (page, wire) => {
    await startSlide(page);
    const keys = (await tiles(page)).indexOf(0) % 4 === 0 ? ["ArrowLeft", "ArrowRight"] : ["ArrowRight", "ArrowLeft"];
    wire.reset();
    await page.evaluate(
      async ({ keys, moves, step, speed }) => {
        const wait = setTimeout.bind(window);
        Object.assign(window, { setTimeout: (/** @type {() => void} */ then, millis = 0) => wait(then, millis / speed) });
        for (let move = 0; move < moves; move++) {
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key: keys[move % 2], bubbles: true }));
          await new Promise((resolve) => wait(resolve, step));
        }
      },
      { keys, moves: MOVES, step: STEP_MILLIS, speed: (seconds * 1000) / STEP_MILLIS },
    );
    await button(page, "Pause").click();
    await page.waitForTimeout(1_000);
    const { sent, requests } = wire;
    expect(await savedMoves(page, gameId(page))).toBe(MOVES);
    console.log(`  ${MOVES} moves, ${seconds} s apart: ${sent} bytes sent in ${requests} requests`);
  };
}
