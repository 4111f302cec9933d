// Walks through every screen and dialog, in whatever language the page is.
import { execFileSync } from "node:child_process";
import { cell, mines, reveal } from "./mines.js";
import { quarters } from "./photos.js";
import { binary } from "./programs.js";
import { openSlide } from "./slide.js";
import { HAND_MILLIS, expect, fixSeed } from "./test.js";
import { placePieces, solveSwap } from "./tourist.js";

async function frame(tourist) {
  const { page } = tourist;
  await tourist.open("/");
  await tourist.see("home", ".home-own");
  await tourist.peek("drawer", "menu");
  for (const path of ["settings", "about", "link", "nowhere", `swap/play/${"0".repeat(32)}`, `replay/${"0".repeat(32)}`, `challenge/${"0".repeat(32)}`]) {
    await tourist.open(`/${path}`);
    await tourist.see(path.replace(/\/.*/, "-missing"));
  }
  await tourist.open("/link/AAAA-AAAA");
  await tourist.press("profile-link");
  await tourist.read("link-wrong-code", "error-wrong-code");
  for (const game of ["swap", "slide", "mines", "words"]) {
    await tourist.open(`/scores?game=${game}`);
    await tourist.see(`scores-${game}`);
    await page.locator(".table-filters > button").click();
    await tourist.see(`scores-${game}-filters`, ".table-filters > [aria-expanded=true]");
    await tourist.open(`/daily/${game}`);
    await tourist.see(`daily-start-${game}`, ".daily-start");
    await tourist.open(`/statistics/${game}`);
    await tourist.see(`statistics-${game}`);
  }
  await tourist.open("/scores?page=2");
  await tourist.see("scores-past-the-end");

  await tourist.open("/profile");
  await tourist.see("profile-new");
  await tourist.giveName("ş".repeat(30), "save");
  await tourist.see("profile-refused", ".problem:not(:empty)");
  await tourist.giveName("Aslı", "save");
  await tourist.read("profile", "profile-delete");
  await tourist.peek("profile-code", "profile-show-code");
  await tourist.peek("profile-delete", "profile-delete");
  await tourist.peek("new-person", "people-add");
  await page.locator(".playing-as button").click();
  await tourist.see("who-is-playing", "dialog");

  await tourist.open("/");
  await page.route("**/api/**", (route) => route.abort());
  await tourist.press("scores");
  await tourist.read("offline", "error-unreachable");
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await tourist.see("stopped", "#failure");
}

async function pictures(tourist) {
  const { page } = tourist;
  await tourist.open("/slide");
  await tourist.press("picture-from-link");
  await tourist.press("picture-fetch");
  await tourist.read("picture-link", "picture-link-missing");
  await page.keyboard.press("Escape");
  await page.locator("input[type=file]").setInputFiles({ name: "Çiçek.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.7") });
  await tourist.read("picture-refused", "picture-failed");
  await page.keyboard.press("Escape");
  await page.locator("input[type=file]").setInputFiles(await quarters(page, { name: "Çiçek.jpg" }));
  await tourist.read("crop", "warning-plain");
  await tourist.press("picture-upright");
  await tourist.see("crop-upright", ".crop-shapes [aria-pressed=true]");
  await page.keyboard.press("Escape");
  await tourist.see("picture-unsaved", ".picture-draft");
  await tourist.press("picture-resume");
  await tourist.press("picture-use");
  await tourist.read("slide-countdown", "slide-look");
  await tourist.open("/slide?from=game");
  await page.locator(".picture-tiles .only-icon").click();
  await tourist.see("picture-edit", "dialog");
  await tourist.peek("picture-delete", "delete");

  const held = [];
  await page.route("**/api/uploads", (route) => held.push(route), { times: 1 });
  await tourist.open("/");
  await tourist.see("home-own", ".home-own .picture-tile");
  const photo = await quarters(page, { width: 300, height: 200, name: "Çiçek" });
  await page.locator("input[type=file]").setInputFiles([photo, photo, { name: "Günlük", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.7") }]);
  await expect.poll(() => held).toHaveLength(1);
  await tourist.see("batch", "dialog progress");
  await held[0].abort();
  await tourist.read("batch-failed", "picture-batch-done");
}

async function swap(tourist) {
  const { page } = tourist;
  await tourist.open("/swap");
  await tourist.see("swap-lobby", ".picture-tile");
  await tourist.peek("swap-guide", "game-how-to-play");
  await tourist.press("gallery-red-panda");
  await tourist.see("swap-name", "dialog");
  await tourist.giveName("Aslı", "start");
  await tourist.see("swap-whole", "[data-place]");
  await solveSwap(tourist, async () => {
    await tourist.see("swap-playing");
    await tourist.peek("swap-scores", "scores");
  });
  await tourist.see("swap-result", ".standing .proud");
  await tourist.press("challenge-a-friend");
  await tourist.see("challenge-link", ".shared-text");
  const challenge = await page.locator(".shared-text").textContent();
  await page.keyboard.press("Escape");
  await tourist.press("replay");
  await tourist.see("replay", ".replay");
  await tourist.open("/scores?game=swap");
  await tourist.see("scores-filled", "table");
  await tourist.open("/scores?game=swap&table=time-4");
  await page.locator(".table-filters > button").click();
  await tourist.see("scores-by-time", "table");
  await tourist.open("/profile");
  await tourist.read("challenges-sent", "challenge-withdraw");
  await tourist.open(challenge);
  await tourist.read("challenge", "challenge-accept");
  await tourist.press("challenge-accept");
  await solveSwap(tourist);
  await tourist.see("challenge-result", ".comparison");

  await tourist.open("/daily/swap");
  await tourist.press("start");
  await tourist.see("daily-whole", "[data-place]");
  await solveSwap(tourist, () => tourist.peek("swap-start-over", "swap-shuffle"));
  await tourist.see("daily-result", ".standing .proud");
  await tourist.peek("daily-shared", "share-copy-result");
  await tourist.open("/");
  await tourist.see("home-played", ".today .done");
  await tourist.open("/daily/swap");
  await tourist.see("daily-done", "table");
  await tourist.press("daily-calendar");
  await tourist.see("calendar", ".calendar");
  await tourist.peek("day-shared", "share-day");
  await tourist.press("daily-earlier-month");
  await tourist.read("calendar-past", "daily-missed");
  await tourist.press("daily-play-unranked");
  await tourist.see("daily-past", "[data-place]");
  await tourist.open("/swap");
  await tourist.see("saved-games", ".saved-games");
  await tourist.peek("delete-game", "saves-delete");
  await tourist.open("/statistics/swap?mode=0");
  await tourist.see("statistics-filled", ".result-row");
  await tourist.peek("statistics-delete", "statistics-delete");
}

async function relaxed(tourist) {
  const { page } = tourist;
  const start = async (size) => {
    await page.getByRole("radio", { name: size, exact: true }).check();
    await tourist.press("home-play");
    await tourist.see(`relaxed-${size}`, "[data-place]");
    await tourist.press("hint");
    await tourist.see(`relaxed-${size}-hint`, "[data-hinted]");
  };
  await tourist.open("/swap");
  await tourist.press("swap-relaxed");
  await tourist.see("relaxed-lobby", ".swap-sizes");
  await start("200");
  await tourist.peek("relaxed-guide", "game-how-to-play");
  await tourist.press("game-leave");
  await tourist.see("relaxed-saved", ".saved-games");
  await start("6");
  await placePieces(page);
  await tourist.see("relaxed-result", ".game-result");
  await tourist.press("replay");
  await tourist.see("relaxed-replay", ".replay");
  await tourist.open("/statistics/swap-relaxed");
  await tourist.see("relaxed-statistics", ".rows");
}

async function slide(tourist) {
  const { page } = tourist;
  await tourist.open("/slide");
  await tourist.see("slide-lobby", ".picture-tile");
  await tourist.peek("slide-guide", "game-how-to-play");
  await tourist.press("gallery-bee");
  await tourist.see("slide-playing", ".slide-board.playing");
  await tourist.peek("slide-unranked", "hint");
  await tourist.peek("slide-options", "slide-options");
  await tourist.press("pause");
  await tourist.see("paused", ".game-cover");
  await openSlide(page, { board: "8 6 7 2 5 4 3 0 1" });
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("b");
  await tourist.press("slide-options");
  await tourist.peek("slide-restart", "slide-restart");
  await page.keyboard.press("Escape");
  await tourist.press("hint");
  await expect(page.locator(".game-message")).toContainText("30");
  await tourist.see("slide-hint");
  await tourist.press("slide-show");
  await expect(page.locator(".slide-comparison")).toContainText("31", { timeout: 60_000 });
  await tourist.see("slide-result");
}

async function minesweeper(tourist) {
  const { page } = tourist;
  await tourist.open("/mines");
  for (let lesson = 1; lesson <= 5; lesson++) {
    await expect(page.locator(".mines-steps")).toContainText(String(lesson));
    await tourist.see(`mines-lesson-${lesson}`);
    await tourist.press(lesson < 5 ? "mines-next" : "skip");
  }
  await tourist.see("mines-lobby");
  await page.locator(".mines-preset").last().click();
  await tourist.see("mines-small-cells", "dialog");
  await tourist.press("mines-play-anyway");
  await tourist.see("mines-expert", "[data-cell]");
  await tourist.open("/mines/help");
  await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  await tourist.see("mines-help");
  await tourist.open("/mines/custom");
  await tourist.press("mines-exact");
  await page.getByRole("textbox").last().fill("999");
  await tourist.press("start");
  await tourist.see("mines-custom", ".problem:not(:empty)");
  await page.getByRole("textbox").last().fill("30");
  await tourist.press("start");
  await tourist.see("mines-custom-game", "[data-cell]");

  await tourist.open("/mines");
  await fixSeed(page, "7ea");
  await page.locator(".mines-preset").first().click();
  await tourist.see("mines-ready", "[data-cell]");
  await reveal(page, 26);
  await tourist.peek("mines-guide", "game-how-to-play");
  await tourist.press("game-resume");
  await tourist.peek("mines-finish", "mines-finish");
  const laid = await mines(page);
  const clear = async () => {
    for (let safe; (safe = (await page.locator(".tile[data-cell]").evaluateAll((all) => all.map((tile) => Number(tile.dataset.cell)))).find((index) => !laid.includes(index))) >= 0; ) {
      await reveal(page, safe);
    }
  };
  await clear();
  await tourist.see("mines-won", ".result-name");
  await tourist.press("skip");
  await tourist.press("result-play-again");
  await expect(page.locator(".open[data-cell]")).toHaveCount(0);
  await reveal(page, 26);
  await tourist.press("hint");
  await tourist.press("game-help-yes");
  await tourist.see("mines-hint", ".circled");
  await cell(page, laid[0]).click({ button: "right" });
  await tourist.peek("mines-reset", "mines-reset");
  await reveal(page, laid[1]);
  await tourist.see("mines-lost", ".minefield .safe");
  await tourist.peek("mines-lost-result", "result");
  await tourist.open("/statistics/mines");
  await tourist.see("mines-statistics", ".rows");
}

async function words(tourist) {
  const { page } = tourist;
  for (const mode of ["classic", "path"]) {
    await tourist.open("/words");
    await tourist.press(`words-${mode}`);
    await tourist.see(`words-home-${mode}`);
    await tourist.press("words-play");
    await tourist.see(`words-${mode}`, ".words-board .words-tile > :not(:empty)");
    const language = await page.locator(".words-board [lang]").first().getAttribute("lang");
    const tiles = page.locator(".words-board .words-tile");
    await tiles.first().click();
    await tourist.press("words-submit");
    await tourist.see(`words-${mode}-refused`, ".refused");
    const letters = (await tiles.allTextContents()).map((text) => text[0]).join("");
    const options = ["--language", language, ...(mode === "path" ? ["--path"] : [])];
    const found = execFileSync(binary, ["words", "find", ...options, letters], { encoding: "utf8", maxBuffer: 1 << 26 }).split("\n");
    for (const letter of found.find((word) => /^[a-hj-z]{4}$/.test(word))) await page.keyboard.press(letter, { delay: HAND_MILLIS });
    await page.keyboard.press("Enter");
    await tourist.see(`words-${mode}-scored`, ".words-recent .words-chip");
    await tourist.press("words-end");
    await tourist.see("words-end", "dialog");
    await tourist.press("words-end-yes");
    await tourist.see(`words-${mode}-review`, ".words-review .stack .words-chip:not(.played)");
    await page.locator(".result .words-chip").click();
    await tourist.see(`words-${mode}-definition`, "dialog");
  }
  await tourist.open("/words");
  await tourist.peek("words-guide", "game-how-to-play");
  await tourist.open("/words/scores");
  await tourist.see("words-scores", "table");
}

export const TOURS = { frame, pictures, swap, relaxed, slide, minesweeper, words };
