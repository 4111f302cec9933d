// The part of the app that is downloaded when it is first needed.
import { button, expect, test, watchKeeping } from "../support/test.js";

const heading = (page) => page.getByRole("heading", { level: 1 });

async function openFromMenu(page, name) {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("link", { name }).click();
}

test("a first visit leaves it out, and the first screen that needs it fetches it once", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => /\/more[-/]/.test(request.url()) && fetched.push(request.url().split(".").at(-1)));
  await page.goto("/");
  await expect(button(page, "Play")).toHaveCount(4);
  await page.waitForLoadState("networkidle");
  expect(fetched).toEqual([]);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/more-*.wasm", (route) => held.then(() => route.continue()));
  await openFromMenu(page, "Scores");
  await expect(page.getByText("Loading…")).toBeVisible();
  release();
  await expect(heading(page)).toHaveText("Scores");
  await openFromMenu(page, "Profile");
  await expect(heading(page)).toHaveText("Profile");
  expect(fetched.sort()).toEqual(["css", "json", "wasm"]);
});

test("its messages follow a change of language", async ({ page }) => {
  await page.route("**/catalogues/more/*.json", (route) => {
    const [, language] = /more\/(\w+)-/.exec(route.request().url());
    return route.fulfill({ json: { scores: [{ text: `Scores in ${language}` }] } });
  });
  await page.goto("/scores");
  await expect(heading(page)).toHaveText("Scores in en");
  await openFromMenu(page, "Settings");
  await page.getByRole("radio", { name: "Deutsch", exact: true }).click();
  await expect(heading(page)).toHaveText("Einstellungen");
  await page.goBack();
  await expect(heading(page)).toHaveText("Scores in de");
});

test.describe("when it cannot be fetched", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  for (const file of ["more-*.wasm", "more-*.css", "catalogues/more/*.json"]) {
    test(`a screen without ${file} can be tried again`, async ({ page }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto("/scores");
      await expect(page.getByRole("alert")).toContainText("The server cannot be reached");
      await page.unrouteAll();
      await button(page, "Try again").click();
      await expect(heading(page)).toHaveText("Scores");
    });
  }

  test("trying again reloads a page whose release the server no longer has", async ({ page, server }) => {
    await page.route("**/more-*.wasm", (route) => route.fulfill({ status: 404 }));
    await page.goto("/scores");
    await page.route(`${server.url}/`, (route) => route.fulfill({ body: "Another release's page" }));
    await Promise.all([page.waitForEvent("load"), button(page, "Try again").click()]);
  });
});

test.describe("with a service worker", () => {
  test.use({ locale: "de", serviceWorkers: "allow", expectedErrors: /Failed to (load|fetch)/ });

  test("it opens offline, though it was never opened before", async ({ page, server }) => {
    const kept = await watchKeeping(page);
    await page.goto("/");
    await kept();
    await server.stop();
    // Only the service worker's copy may answer.
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto("/scores");
    await expect(heading(page)).toHaveText("Rangliste");
  });
});
