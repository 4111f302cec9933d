import { cell, clear, faces, mines, reveal, safeCells, startMines } from "../support/mines.js";
import { button, expect, middle, phone, readout, setHidden, test, touch } from "../support/test.js";

test.use(phone);

const tap = (locator) => locator.tap();

/** Holds a finger on a cell until something has happened. */
async function hold(page, index, until, type = "touchEnd") {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await middle(cell(page, index))] });
  await until(cell(page, index));
  await session.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
}

const flagged = (target) => expect(target).toHaveAccessibleName(/flagged/);
const armed = (target) => expect(target).toHaveAttribute("data-pressed", "long");

test("a tap uses the mode on the button, a long press the other, and a reload keeps the mode", async ({ page }) => {
  await startMines(page);
  await reveal(page, 26, tap);
  const [one, other] = await mines(page);
  await hold(page, one, flagged);
  await expect(readout(page, "Mines")).toHaveText("6");
  await button(page, "Flag mode").tap();
  await page.reload();
  await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", "true");
  await cell(page, other).tap();
  await expect(readout(page, "Mines")).toHaveText("5");
  const [safe] = await safeCells(page);
  await reveal(page, safe, () => hold(page, safe, armed));
  await button(page, "Flag mode").tap();
  await clear(page, tap);
  await expect(page.getByText("number 1 in Easy")).toBeVisible();
});

test("a tap acts once when mouse events follow it, as on iOS", async ({ page }) => {
  await startMines(page);
  await reveal(page, 26, tap);
  await button(page, "Flag mode").tap();
  const [mine] = await mines(page);
  for (const left of ["6", "7"]) {
    await cell(page, mine).tap();
    for (const type of ["mouseover", "mousemove", "mousedown", "mouseup", "click"]) {
      await cell(page, mine).dispatchEvent(type, { buttons: type === "mousedown" ? 1 : 0, detail: 1 });
    }
    await expect(readout(page, "Mines")).toHaveText(left);
  }
});

test("a long press can start no selection, menu or magnifier", async ({ page }) => {
  await startMines(page);
  const allowed = await cell(page, 26).evaluate((target) =>
    ["touchstart", "selectstart", "contextmenu"].filter((type) => target.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }))),
  );
  expect(allowed).toEqual([]);
});

test("the tutorial offers flag first, where a tap flags and unflags", async ({ page }) => {
  await page.goto("/mines");
  for (const name of ["Next", "Next"]) await button(page, name).tap();
  await page.getByRole("switch", { name: "Flag first" }).check();
  await button(page, "Skip").tap();
  await button(page, /^Easy/).tap();
  await reveal(page, 26, () => hold(page, 26, armed));
  const [mine] = await mines(page);
  for (const left of ["6", "7"]) {
    await cell(page, mine).tap();
    await expect(readout(page, "Mines")).toHaveText(left);
  }
});

test("a touch that is cancelled, pans, pinches or is cut off never reveals", async ({ page }) => {
  await startMines(page);
  await reveal(page, 26, tap);
  const [before, [mine]] = [await faces(page), await mines(page)];
  await button(page, "Flag mode").tap();
  await hold(page, mine, armed, "touchCancel");
  await hold(page, mine, (target) => armed(target).then(() => setHidden(page, true)));
  await setHidden(page, false);
  await button(page, "Resume").tap();
  await button(page, "Flag mode").tap();
  const at = await middle(cell(page, mine));
  const beside = (x) => ({ x: at.x + (at.x > 195 ? -x : x), y: at.y });
  await touch(page, [[at]], "touchCancel");
  await touch(page, [[at], [beside(40)], [at]]);
  await touch(page, [[at, beside(60)], [at, beside(120)]]);
  // On a slow machine a touch may rest long enough to flag, which is harmless.
  expect((await faces(page)).map((face) => face.replace("flagged", "covered"))).toEqual(before);
});

test("a wide board comes with a warning, is drawn turned, and zooms and pans", async ({ page }) => {
  await startMines(page, "Expert", { anyway: true });
  await expect(page.getByRole("row")).toHaveCount(30);
  const { width } = await cell(page, 255).boundingBox();
  const at = (x, y = 400) => ({ x, y });
  await touch(page, [[at(170), at(220)], [at(140), at(250)], [at(130), at(260)]]);
  const zoomed = await cell(page, 255).boundingBox();
  expect(zoomed.width).toBeGreaterThan(2 * width);
  await touch(page, [[at(200)], [at(200, 440)], [at(200, 480)]]);
  expect((await cell(page, 255).boundingBox()).y).toBeGreaterThan(zoomed.y + 50);
  await expect(readout(page, "Status")).toHaveText("Ready");
  await reveal(page, 255, tap);
  const before = await faces(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.getByRole("row")).toHaveCount(16);
  expect(await faces(page)).toEqual(before);
});
