// Whole rooms with several browsers, in each game.
import { execFileSync } from "node:child_process";

import { cell, faces } from "../support/mines.js";
import { corners, quarters } from "../support/photos.js";
import { binary, chromiumFlags, lightChromium } from "../support/programs.js";
import { steps, tiles } from "../support/slide.js";
import { badPair, exchange, goodPair, order, solve, swap } from "../support/swap.js";
import { HAND_MILLIS, button, doubleTap, expect, expectAccessible, letPass, phone, readout, setHidden, test } from "../support/test.js";
import { Bot, joinRoom, openRoom, standings, startRound, strip } from "../support/together.js";
import { letters, playWord } from "../support/words.js";

// A name other than localhost makes the page insecure, as on a school's network.
const plainHttp = ["--host-resolver-rules=MAP box.test 127.0.0.1", "--no-proxy-server"];
test.use({ launchOptions: { executablePath: lightChromium, args: [...chromiumFlags, ...plainHttp] } });

const names = (page) => standings(page).locator("bdi");
const share = (page, seat) => page.locator(`.race-dot[data-seat="${seat}"]`).evaluate((dot) => Number(dot.style.getPropertyValue("--share")));

async function placePieces(page) {
  for (let pair; (await strip(page).count()) && (pair = await goodPair(page)); ) await exchange(page, ...pair);
}

test("a swap match: joining by code on plain HTTP, two rounds, a latecomer, the podium, a replay and Again", async ({ page, otherBrowser, server }) => {
  const code = await openRoom(page, { rounds: "2" });
  const bo = await otherBrowser({ ...phone, baseURL: `http://box.test:${server.port}` });
  await bo.goto("/rooms");
  expect(await bo.evaluate(() => isSecureContext)).toBe(false);
  await bo.getByLabel("Room code").fill(` ${code.toLowerCase()} `);
  await button(bo, "Join").click();
  // The page before this one has a field for a name too.
  await expect(bo.getByRole("heading", { name: `Room ${code}` })).toBeVisible();
  await bo.getByLabel("Your name").fill("<b>Bo</b>");
  await doubleTap(button(bo, "Join"), { finger: true });
  await expect(page.locator(".room-player bdi")).toHaveText(["Ada", "<b>Bo</b>"]);
  await expect(bo.getByText("Waiting for Ada to start")).toBeVisible();
  await expectAccessible(page);

  // His clock is an hour out, and he starts with her all the same.
  await letPass(bo, 3_600_000);
  await setHidden(bo, false);
  await startRound(page, [page, bo]);
  expect(await order(bo)).toEqual(await order(page));
  for (const name of ["Pause", "Shuffle"]) await expect(button(page, name)).toHaveCount(0);
  const board = await page.locator(".game-board").boundingBox();
  await swap(bo, ...(await goodPair(bo)));
  await expect.poll(() => share(page, 2)).toBeGreaterThan(0);
  await expect(strip(page)).toContainText("2 of 2");
  expect(await page.locator(".game-board").boundingBox()).toEqual(board);

  const cem = await joinRoom(await otherBrowser(), code, "Cem");
  await expect(cem.getByText("You play in the next one.")).toBeVisible();
  await solve(bo);
  await expect(bo.getByText("You have finished.")).toBeVisible();
  await expectAccessible(page);
  await swap(page, ...(await badPair(page)));
  await solve(page);
  for (const player of [page, bo, cem]) await expect(names(player)).toHaveText(["<b>Bo</b>", "Ada"]);

  await startRound(page, [page, bo, cem], "Next round");
  await solve(cem);
  await button(page, "End the round").click();
  await button(page.getByRole("dialog"), "End the round").click();
  await expect(bo.locator(".podium li")).toHaveText([/Cem.*3 points/, /Bo.*2 points/, /Ada.*1 point/]);
  await expectAccessible(page);

  await standings(bo).getByRole("link", { name: "Cem" }).click();
  await expect(bo.getByText("Cem · Room · Classic")).toBeVisible();
  await bo.goBack();
  // Whoever watches a replay is still in the room, and the next countdown takes its place.
  await standings(bo).getByRole("link", { name: "Cem" }).press("Enter");
  await expect(bo.getByText("Cem · Room · Classic")).toBeVisible();
  await startRound(page, [bo], "Again");

  await expect.poll(async () => (await (await cem.request.get("/api/results")).json()).results.map(({ ranked }) => ranked)).toEqual([false]);
  expect((await (await page.request.get("/api/scores?game=swap")).json()).scores).toEqual([]);
  await page.goto("/");
  await expect(page.getByRole("link", { name: `Room ${code}` })).toBeVisible();
  await expect(page.getByRole("link", { name: "Continue" })).toHaveCount(0);
});

test("a sliding race on the leader's own photo has no hints", async ({ page, otherBrowser }) => {
  const choose = async () => {
    await button(page, /A different one each round/).click();
    await page.locator("input[type=file]").setInputFiles(await quarters(page, { width: 600, height: 600 }));
    await button(page, "Use this picture").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  };
  const code = await openRoom(page, { game: "Slide", mode: "Easy 3×3", choose });
  const bo = await joinRoom(await otherBrowser(), code, "Bo");
  await startRound(page, [page, bo]);
  expect(await tiles(bo)).toEqual(await tiles(page));
  await expect.poll(async () => corners(bo, await bo.locator(".picture-model").screenshot())).toEqual(["red", "green", "blue", "yellow"]);
  for (const name of ["Hint", "Show me", "Options"]) await expect(button(bo, name)).toHaveCount(0);

  for (const player of [bo, page]) {
    for (const key of ["h", "s", "p", "o"]) await player.keyboard.press(key);
    for (const { key } of steps(await tiles(player))) await player.keyboard.press(key, { delay: HAND_MILLIS });
  }
  await expect(names(page)).toHaveText(["Bo", "Ada"]);
});

test("in Minesweeper all start opened, and a mine starts the board again without showing the others", async ({ page, otherBrowser }) => {
  const code = await openRoom(page, { game: "Mines", mode: "Easy · No-guess" });
  const bo = await joinRoom(await otherBrowser(phone), code, "Bo");
  await startRound(page, [page, bo]);
  await expect(cell(bo, 0)).toBeVisible();
  const opening = await faces(bo);
  expect([opening.includes("blank"), await faces(page)]).toEqual([true, opening]);
  for (const name of ["Hint", "Reset", "New game"]) await expect(button(bo, name)).toHaveCount(0);

  const { round } = await (await page.request.get(`/api/rooms/${code}`)).json();
  const isMine = [...round.board.events[1].split(" ")[2]].flatMap((digit) => [...parseInt(digit, 16).toString(2).padStart(4, "0")]).map(Number);
  await cell(bo, isMine.indexOf(1)).tap();
  await expect(bo.getByRole("heading", { name: "Ouch!" })).toBeVisible();
  await expect(cell(bo, 0)).toBeVisible();
  expect(await faces(bo)).toEqual(opening);
  await expect(readout(bo, "Time")).not.toHaveText("0:00");

  for (const player of [page, bo]) {
    for (let safe; (safe = (await faces(player)).findIndex((face, index) => face === "covered" && !isMine[index])) >= 0; ) {
      await cell(player, safe).click({ delay: HAND_MILLIS });
    }
  }
  await expect(standings(page)).toHaveText([/Ada/, /Bo.*one restart/]);
});

test("in the word game the highest score wins, also when the leader ends the round", async ({ page, otherBrowser }) => {
  const code = await openRoom(page, { game: "Words" });
  const bo = await joinRoom(await otherBrowser(), code, "Bo");
  await startRound(page, [page, bo]);
  expect(await letters(bo)).toEqual(await letters(page));
  for (const length of [4, 5]) {
    const words = execFileSync(binary, ["words", "find", await letters(bo)], { encoding: "utf8", maxBuffer: 1 << 26 }).split("\n");
    await playWord(bo, words.find((word) => word.length === length));
  }
  const score = await readout(bo, "Score").textContent();
  await expect.poll(() => share(page, 2)).toBe(100);
  await button(page, "End the round").click();
  await button(page.getByRole("dialog"), "End the round").click();
  await expect(standings(page).first().locator("th, td")).toHaveText(["1", "Bo", score, "+2", "2"]);
  await expect.poll(async () => (await (await bo.request.get("/api/results")).json()).results.map(({ outcome }) => outcome.score)).toEqual([Number(score)]);
});

test.describe("slips", () => {
  test.use({ expectedErrors: /Failed to load resource|net::ERR/ });

  test("a reload, sleep, a lost connection and a restart lose no move and no place", async ({ page, otherBrowser, server }) => {
    const code = await openRoom(page, { mode: "Relaxed, 12 pieces" });
    const bo = await joinRoom(await otherBrowser(), code, "Bo");
    await startRound(page, [page, bo]);
    await exchange(bo, ...(await goodPair(bo)));
    const moved = await order(bo);
    await bo.reload();
    expect(await order(bo)).toEqual(moved);
    await setHidden(bo, true);
    await setHidden(bo, false);
    await exchange(bo, ...(await goodPair(bo)));

    await server.stop();
    await exchange(bo, ...(await goodPair(bo)));
    await server.start();
    await expect.poll(() => share(page, 2)).toBeGreaterThanOrEqual(25);

    await bo.context().setOffline(true);
    await placePieces(bo);
    await expect(bo.getByText("No connection. Your moves are kept")).toBeVisible();
    await placePieces(page);
    await expect(page.getByText("You have finished.")).toBeVisible();
    await bo.context().setOffline(false);
    for (const player of [page, bo]) await expect(names(player)).toHaveText(["Bo", "Ada"]);
  });

  test("eight tabs of one room all follow it, and leave the browser its connections", async ({ page, context, server }) => {
    const code = await openRoom(page);
    const tabs = [page];
    while (tabs.length < 8) {
      tabs.push(await context.newPage());
      await tabs.at(-1).goto(`/rooms/${code}`);
      await expect(tabs.at(-1).locator(".room-player")).toHaveCount(1);
    }
    await new Bot(server.url).join(code, "Bo");
    for (const tab of tabs) await expect(tab.locator(".room-player")).toHaveCount(2);
  });

  test("the choice of another game closes, although the room tells of it before the reply comes", async ({ page }) => {
    const code = await openRoom(page);
    await button(page, "Options").click();
    await button(page, "Choose another game").click();
    await page.getByRole("radio", { name: "Mines" }).check();
    const form = await page.locator("main form").elementHandle();
    await page.route(`**/api/rooms/${code}`, async (route) => {
      if (route.request().method() !== "PATCH") return route.continue();
      const response = await route.fetch();
      await form.waitForElementState("hidden");
      await route.fulfill({ response });
    });
    await button(page, "Save").click();
    await expect(page.getByRole("heading", { name: "Minesweeper" })).toBeVisible();
    await expect(button(page, "Start")).toBeVisible();
  });

  test("a name that is being typed stays when the game changes and a round begins", async ({ page, otherBrowser }) => {
    const code = await openRoom(page);
    const bo = await otherBrowser();
    await bo.goto(`/rooms/${code}`);
    await bo.getByLabel("Your name").fill("Bo");
    await button(page, "Options").click();
    await button(page, "Choose another game").click();
    await page.getByRole("radio", { name: "Mines" }).check();
    await button(page, "Save").click();
    await expect(button(page, "Start")).toBeVisible();
    await startRound(page, [page]);
    // Coming back into view has the page ask for the room at once.
    await setHidden(bo, false);
    await expect(bo.getByRole("heading", { name: "Minesweeper" })).toBeVisible();
    await expect(bo.getByLabel("Your name")).toHaveValue("Bo");
  });

  test("the leader renames, removes and locks, changes the game, and passes the lead on", async ({ page, otherBrowser }) => {
    const code = await openRoom(page);
    const [bo, cem, dora] = [await joinRoom(await otherBrowser(), code, "Rude"), await joinRoom(await otherBrowser(), code, "Cem"), await otherBrowser()];
    await button(page, "Rude").click();
    await page.getByRole("textbox", { name: "Name" }).fill("Bo");
    await button(page, "Save").click();
    await expect(bo.locator(".room-player.own")).toHaveText("Bo");
    await button(page, "Cem").click();
    await button(page, "Remove from the room").click();
    await button(page, "Remove").click();
    await expect(cem.getByText("The leader has removed you")).toBeVisible();

    await button(page, "Options").click();
    await page.getByRole("switch", { name: "Lock the room" }).check();
    await expect(bo.getByText("Locked: nobody else can join.")).toBeVisible();
    await dora.goto(`/rooms/${code}`);
    await dora.getByLabel("Your name").fill("Dora");
    await button(dora, "Join").click();
    await expect(dora.getByText("This room is locked.")).toBeVisible();
    await button(page, "Choose another game").click();
    await page.getByRole("radio", { name: "Mines" }).check();
    await button(page, "Save").click();
    await expect(bo.getByRole("heading", { name: "Minesweeper" })).toBeVisible();

    await button(page, "Options").click();
    await button(page, "Leave the room").click();
    await button(page.getByRole("dialog").last(), "Leave the room").click();
    await expect(button(bo, "Start")).toBeVisible();
    await page.getByLabel("Room code").fill("AAAAAA");
    await button(page, "Join").click();
    await expect(page.getByRole("alert").getByText("No room has this code.")).toBeVisible();
  });
});

test("a projector shows the code, and all of 30 players in large letters", async ({ page, server }) => {
  const code = await openRoom(page, { name: "Teacher", projector: true });
  const bots = [];
  while (bots.length < 30) bots.push(await new Bot(server.url).join(code, `Pupil ${bots.length + 1}`));
  await expect(page.getByRole("heading", { name: "30 players" })).toBeVisible();
  for (const part of [page.locator(".qr"), page.locator(".room-code"), page.locator(".room-player").last()]) await expect(part).toBeInViewport({ ratio: 1 });

  await startRound(page, []);
  await expect(page.locator(".lane")).toHaveCount(30);
  await Promise.all([bots[29].swap(), bots[0].swap(3)]);
  await expect(page.locator(".lane").last()).toHaveText(/^1\s*Pupil 30\s*0:\d\d/);
  await expect(page.locator(".lane").first()).toHaveText(/Pupil 1\s*[1-9]\d%/);
  await expect(page.locator(".lane").last()).toBeInViewport({ ratio: 1 });
  expect(await page.locator(".lane").first().evaluate((lane) => parseFloat(getComputedStyle(lane).fontSize) / innerHeight)).toBeGreaterThan(1 / 30);
  await expectAccessible(page);

  await button(page, "End the round").click();
  await button(page.getByRole("dialog"), "End the round").click();
  await expect(standings(page)).toHaveCount(30);
  await expect(standings(page).last()).toBeInViewport({ ratio: 1 });
});
