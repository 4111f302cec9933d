import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, fixSeed, middle, phone, readout, setHidden, test, touch } from "../support/test.js";
import { endGame, finishWords, letters, playWord, startWords, tiles, wordBox } from "../support/words.js";

const frozen = JSON.parse(readFileSync(new URL("../../shared/tests/fixtures/words-v1.json", import.meta.url), "utf8"));
// The boards of seed 7 in Classic and of seed 0 in Path, as the native tests have frozen them.
const CLASSIC = frozen.events[0].split(" ")[2];
const PATH = "szdsilerrareamshowioeniga";
const DREAM = [2, 7, 11, 12, 13];

async function classic(page, options) {
  await fixSeed(page, 7);
  expect(await startWords(page, options)).toBe(CLASSIC);
}

async function path(page) {
  await fixSeed(page, 0);
  expect(await startWords(page, { mode: "Path" })).toBe(PATH);
}

const message = (page) => page.locator(".game-message");

test("the splash shows once a visit, can be skipped, and only this game fetches the dictionary", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/assets/words/") && fetched.push(request.url()));
  await page.clock.install({ time: 0 });
  await page.goto("/");
  const link = page.getByRole("link", { name: "Word game", exact: true });
  await link.waitFor();
  await page.clock.pauseAt(600_000);
  expect(fetched).toEqual([]);
  await link.click();
  await page.locator(".words-splash").click();
  await expect(button(page, "Play")).toBeVisible();
  await page.clock.resume();
  await expect.poll(() => fetched.length).toBe(1);
  await page.reload();
  await page.locator(".words-splash, .words-home").waitFor();
  expect(await page.locator(".words-splash").count()).toBe(0);
  const { x, y } = await middle(button(page, "Mute"));
  const { width, height } = page.viewportSize();
  expect([x > width - 100, y > height - 80]).toEqual([true, true]);
  await expectAccessible(page);
});

test("by mouse, words are built, refused with a reason, scored and reviewed", async ({ page }) => {
  await classic(page);
  for (const place of [2, 0, 3, 1, 0]) await tiles(page).nth(place).click();
  await expect(wordBox(page)).toHaveText("PAT");
  await expect(page.locator(".words-box b")).toHaveText("5");
  await expect(tiles(page).nth(2)).toHaveAccessibleName("P, 3 points. Row 1, column 3");
  await expect(tiles(page).nth(2)).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await button(page, "Clear").click();
  await expect(wordBox(page)).toBeEmpty();

  for (const [places, reason] of [[[2], "Too short"], [[2, 1, 4], "Not in the dictionary"]]) {
    for (const place of places) await tiles(page).nth(place).click();
    await button(page, "Submit").click();
    await expect(message(page)).toContainText(reason);
    await expect(wordBox(page)).toBeEmpty();
  }

  await button(page, "Shuffle").click();
  const shuffled = await letters(page);
  expect(shuffled).not.toBe(CLASSIC);
  expect([...shuffled].sort()).toEqual([...CLASSIC].sort());
  for (const letter of "hop") await tiles(page).nth(shuffled.indexOf(letter)).click();
  await button(page, "Submit").click();
  await expect(readout(page, "Score")).toHaveText("8");
  await endGame(page);

  await expect(page.getByRole("heading", { name: "8 points" })).toBeVisible();
  await expect(page.getByText("This game: number 1 in Classic")).toBeVisible();
  await expect(page.locator(".words-turns li").first().getByRole("button")).toHaveText([/^hop 8/, /^affixing 22/, /\w+ \d+/, /\w+ \d+/]);
  await expectAccessible(page);
  await button(page, "affixing 22").first().click();
  await expect(page.getByRole("dialog")).toContainText("affix, verb attach to");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await page.getByLabel("Put your name on it?").fill("Zoë");
  await button(page, "Save name").click();
  await page.goto("/words/scores");
  await expect(page.getByRole("heading", { name: "Zoë" })).toBeVisible();
  await expect(page.locator(".words-highest strong")).toHaveText("8");
  await expect(page.getByRole("link", { name: "8 points from 1 word" })).toBeVisible();
  await expect(page.getByRole("row", { name: "Zoë" }).getByRole("cell")).toHaveText(["1", "8", "1"]);
  await expectAccessible(page);
});

test("by keyboard alone and through a reload, the browser deals the frozen game", async ({ page }) => {
  await fixSeed(page, 7);
  await page.goto("/words");
  const tabTo = async (control) => {
    await control.waitFor();
    while (!(await control.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
  };
  await tabTo(button(page, "Play"));
  await page.keyboard.press("Enter");
  await tabTo(tiles(page).first());
  for (const key of ["ArrowRight", "Space", "ArrowDown", "Space", "o", "Backspace"]) await page.keyboard.press(key);
  await expect(wordBox(page)).toHaveText("TG");
  await page.keyboard.press("z");
  await expect(message(page)).toHaveText("There is no free Z on the board.");
  await page.keyboard.press("Escape");

  await playWord(page, "affixing");
  await playWord(page, "BACKHANDED");
  const before = await letters(page);
  await page.reload();
  expect(await letters(page)).toBe(before);
  await playWord(page, "authoritatively");
  await expect(readout(page, "Score")).toHaveText("69");

  await tabTo(button(page, "End"));
  await page.keyboard.press("Enter");
  await expect(button(page, "End game")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByText("This game: number 1 in Classic")).toBeVisible();
  await tabTo(button(page, "Play again"));
  await page.keyboard.press("Enter");
  await expect(readout(page, "Score")).toHaveText("0");
});

test("hiding the page pauses, and the game ends by itself at 00:00 however few timers fire", async ({ page }) => {
  await page.clock.install();
  await classic(page);
  await playWord(page, "fork");
  await setHidden(page, true);
  await expect(tiles(page)).toHaveCount(0);
  const left = await readout(page, "Time left").textContent();
  await page.clock.fastForward(30_000);
  await setHidden(page, false);
  await page.keyboard.type("at");
  await expect(readout(page, "Time left")).toHaveText(left);
  await button(page, "Resume").click();
  await expect(wordBox(page)).toBeEmpty();
  await page.clock.fastForward(120_000);
  await expect(readout(page, "Time left")).toHaveText(/^(00:[345]\d|01:00)$/);
  await page.clock.fastForward(60_000);
  await expect(page.getByRole("heading", { name: "11 points" })).toBeVisible();
  await expect(page.getByText("This game: number 1 in Classic")).toBeVisible();
});

test("a refused word's tiles shake, and an accepted word's tiles spin", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await classic(page);
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    window.moved = [];
    Element.prototype.animate = function (keyframes, options) {
      if (this.dataset.place) window.moved.push(`${Object.keys(keyframes)[0]} ${this.dataset.place}`);
      return animate.call(this, keyframes, options);
    };
  });
  await page.keyboard.type("pt\n");
  await playWord(page, "at");
  expect(await page.evaluate(() => window.moved)).toEqual(["translate 2", "translate 1", "rotate 3", "rotate 1"]);
});

test("practice has no limit and no rank", async ({ page }) => {
  await page.clock.install();
  await classic(page, { practice: true });
  await page.clock.fastForward(600_000);
  await finishWords(page);
  expect((await (await page.request.get("/api/scores?game=words")).json()).scores).toEqual([]);
});

test("in Path, words are dragged or typed along neighbours, and the missed ones show their paths", async ({ page }) => {
  await path(page);
  for (const [index, place] of DREAM.entries()) {
    const { x, y } = await middle(tiles(page).nth(place));
    await page.mouse.move(x, y, { steps: 3 });
    if (index === 0) await page.mouse.down();
  }
  await expect(wordBox(page)).toHaveText("DREAM");
  await page.mouse.up();
  await expect(message(page)).toHaveText("DREAM: 8 points");
  await page.keyboard.type("dream\n");
  await expect(message(page)).toContainText("Already found");
  await button(page, "Turn").click();
  await playWord(page, "win");
  await page.keyboard.type("dog");
  await expect(wordBox(page)).toHaveText("D");
  await endGame(page);

  await expect(page.getByText("This game: number 1 in Path")).toBeVisible();
  await button(page, "Show them all").click();
  expect(await page.locator(".words-missed button").count()).toBeGreaterThan(100);
  await button(page, "dreams 9").click();
  await expect(page.getByRole("dialog").locator(".chosen")).toHaveCount(6);
  await expect(page.getByRole("dialog")).toContainText("dream, noun");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a path is drawn or tapped, and a cancelled touch plays nothing", async ({ page }) => {
    await path(page);
    const stroke = await Promise.all(DREAM.map(async (place) => [await middle(tiles(page).nth(place))]));
    await touch(page, stroke, "touchCancel");
    await expect(wordBox(page)).toBeEmpty();
    await expect(readout(page, "Words")).toHaveText("0");
    await touch(page, stroke);
    await expect(readout(page, "Score")).toHaveText("8");
    for (const place of [15, 16, 17]) await tiles(page).nth(place).tap();
    await button(page, "Submit").tap();
    await expect(readout(page, "Score")).toHaveText("17");
    await endGame(page);
    await page.reload();
    await expect(page.locator(".result").getByRole("button", { name: /^(dream 8|how 9)$/ })).toHaveCount(2);
  });
});

test("music waits for a gesture, and Mute is remembered and spares the button sounds", async ({ page }) => {
  await page.addInitScript(() => {
    // The test driver counts as a gesture, so the page is told of real keys and presses alone.
    const activation = { hasBeenActive: false };
    Object.defineProperty(navigator, "userActivation", { value: activation });
    addEventListener("pointerdown", () => (activation.hasBeenActive = true), true);
    window.notes = { music: 0, effects: 0 };
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
      if (this instanceof OscillatorNode) to.isEnvelope = true;
      if (this.isEnvelope) window.notes[to instanceof AudioDestinationNode ? "effects" : "music"]++;
      return connect.call(this, to);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await page.clock.install();
  await page.goto("/words");
  await button(page, "Play").waitFor();
  await page.clock.runFor(2_000);
  expect(await notes()).toEqual({ music: 0, effects: 0 });
  await page.getByRole("heading", { name: "Word game" }).click();
  await expect.poll(async () => (await notes()).music).toBeGreaterThan(0);

  await button(page, "Mute").click();
  await page.reload();
  await button(page, "Play").click();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await tiles(page).first().click();
  await page.clock.runFor(2_000);
  expect(await notes()).toEqual({ music: 0, effects: 1 });
  await button(page, "Mute").click();
  await expect.poll(async () => (await notes()).music).toBeGreaterThan(0);
});

test("the frozen record replays on the game's own board", async ({ page }) => {
  await page.goto("/");
  await page.evaluate((record) => fetch("/api/scores", { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ record, name: "Ada" }) }), frozen);
  await page.goto(`/replay/${frozen.id}`);
  await page.getByRole("slider").press("End");
  await expect(wordBox(page)).toHaveText("AUTHORITATIVELY");
  await expect(message(page)).toHaveText("69 points from 3 words");
});

test.describe("without the dictionary", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("the clock waits, and the download can be tried again", async ({ page }) => {
    await page.route("**/assets/words/*", (route) => route.abort());
    await page.goto("/words");
    await button(page, "Play").click();
    await expect(page.getByRole("alert")).toContainText("The dictionary could not be loaded");
    await expect(readout(page, "Time left")).toHaveText("03:00");
    await page.unroute("**/assets/words/*");
    await button(page, "Try again").click();
    await finishWords(page);
  });
});
