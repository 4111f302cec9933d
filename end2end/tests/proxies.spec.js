// The app behind a real nginx: on its defaults, as the manual sets it up, and under a path.
import { GAMES } from "../support/games.js";
import { Nginx } from "../support/nginx.js";
import { choose, grainyPhoto, quarters } from "../support/photos.js";
import { chromiumFlags, lightChromium } from "../support/programs.js";
import { finishOwnPhoto, solve } from "../support/swap.js";
import { test as base, button, expect, quickStart, watchKeeping } from "../support/test.js";
import { standings, startRound } from "../support/together.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  nginx: async ({}, use) => {
    const nginx = await Nginx.onFreePort();
    await use(nginx);
    await nginx.remove();
  },
});

// Every name leads to loopback. One that is not localhost gets what a home network gets: no Sec-Fetch headers.
const flags = [...chromiumFlags, "--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server", "--ignore-certificate-errors"];
test.use({ launchOptions: { executablePath: lightChromium, args: flags }, expectedErrors: /Failed to (load|fetch)|Cross-Origin-Opener-Policy|preflight/ });

test("on nginx's defaults and plain HTTP, a large photo is played, and another site stays shut out", async ({ page, server, nginx }) => {
  await nginx.startOnDefaults(server, "location /blank { default_type text/html; return 200 ''; }");
  const app = `http://games.example.org:${nginx.port}`;
  await page.goto(`${app}/swap`);
  const uploads = [];
  page.on("response", (reply) => reply.url().endsWith("/api/uploads") && uploads.push(reply.status()));
  await finishOwnPhoto(page, await grainyPhoto(page));
  expect([uploads[0], uploads.at(-1)]).toEqual([413, 201]);

  // Another name for the same site gets the cookie too, so only the server's own check protects the player.
  const neighbour = `http://other.example.org:${nginx.port}`;
  await page.goto(`${neighbour}/blank`);
  const write = { method: "POST", credentials: "include", body: '{"name": "7b"}' };
  for (const way of [{ mode: "no-cors" }, { headers: { "Puzzlebox-Origin": neighbour } }]) {
    await page.evaluate(([url, options]) => fetch(url, options).catch(() => {}), [`${app}/api/groups`, { ...write, ...way }]);
  }
  await expect.poll(() => server.printed).toContain('"status":403');
  expect(server.run("recent", "together")).not.toContain("7b");
});

test("a file that cannot be made small enough for a proxy gets a message about the limit", async ({ page, server, nginx }) => {
  await nginx.startOnDefaults(server, "client_max_body_size 2k;");
  await page.goto(`http://games.example.org:${nginx.port}/swap`);
  await choose(page, await quarters(page));
  await expect(page.getByRole("dialog")).toContainText("size limit of a proxy");
});

test("as the manual sets it up, a large photo passes whole, and the cookie is secure", async ({ page, context, server, nginx }) => {
  await server.restartWith({ CLIENT_IP_HEADER: "X-Forwarded-For" });
  await nginx.startAsInTheManual(server);
  const app = `https://games.example.org:${nginx.port}`;
  await page.goto(`${app}/swap`);
  const upload = page.waitForResponse("**/api/uploads");
  await choose(page, await grainyPhoto(page));
  expect((await upload).status()).toBe(201);
  expect(await context.cookies()).toMatchObject([{ name: "puzzlebox", secure: true }]);
  await page.goto(app);
  expect(await page.locator("meta[property='og:image']").getAttribute("content")).toContain(`${app}/`);
});

test.describe("under a path", () => {
  test.use({ serviceWorkers: "allow" });

  let app, strays;
  test.beforeEach(async ({ context, server, nginx }) => {
    app = `https://games.example.org:${nginx.port}/class/7b`;
    await server.restartWith({ PUBLIC_URL: app, CLIENT_IP_HEADER: "X-Forwarded-For" });
    await nginx.startAsInTheManual(server, "/class/7b");
    strays = [];
    context.on("request", (request) => request.url().startsWith("http") && !request.url().startsWith(app) && strays.push(request.url()));
  });
  test.afterEach(() => expect(strays).toEqual([]));

  const linksOutside = (page) => page.locator("a[href]").evaluateAll((all, app) => all.map((link) => link.href).filter((href) => href.startsWith(location.origin) && !href.startsWith(`${app}/`)), app);

  test("a photo is played and sent on, and every link stays under it", async ({ page, context, server, otherBrowser }) => {
    await page.goto(`${app}/swap`);
    await finishOwnPhoto(page, await quarters(page));
    expect(await context.cookies()).toMatchObject([{ path: "/class/7b" }]);
    await button(page, "Challenge a friend").click();
    await button(page, "With my picture").click();
    const friend = await otherBrowser();
    await friend.goto(await page.locator(".shared-text").textContent());
    await expect(friend).toHaveURL(new RegExp(`^${app}/challenge/`));
    const picture = friend.waitForResponse(`${app}/api/challenges/*/picture`);
    await button(friend, "Take the challenge").click();
    expect((await picture).status()).toBe(200);

    await page.goto(server.run("host-link"));
    await expect(page.getByRole("link", { name: app, exact: true })).toBeVisible();
    await expect(page.locator(".qr")).not.toHaveJSProperty("naturalWidth", 0);
    for (const path of ["host", "", "swap", "slide", "mines/help", "words", "daily", "scores", "statistics/swap", "profile", "about", "gifts", "groups", "rooms", "nowhere"]) {
      await page.goto(`${app}/${path}`);
      await expect(page.locator("main h1").first()).toBeAttached();
      await expect(page.locator(".spinner")).toHaveCount(0);
      expect(await linksOutside(page), path).toEqual([]);
    }
  });

  test("a room is raced", async ({ page, otherBrowser }) => {
    await page.goto(`${app}/rooms`);
    await page.getByLabel("Your name").fill("Ada");
    await button(page, "Open the room").click();
    const bo = await otherBrowser();
    await bo.goto(`${app}/rooms/${await page.locator(".room-code").textContent()}`);
    await bo.getByLabel("Your name").fill("Bo");
    await button(bo, "Join").click();
    await expect(page.locator(".room-player")).toHaveCount(2);
    await expect(page.getByText("works on this computer alone")).toHaveCount(0);
    await startRound(page, [page, bo]);
    await Promise.all([solve(page), solve(bo)]);
    await expect(standings(page)).toHaveCount(2);
  });

  test("every game is played offline", async ({ page, nginx }) => {
    const kept = await watchKeeping(page);
    await page.goto(app);
    await kept();
    await nginx.stop();
    for (const { title, finish } of GAMES) {
      await page.goto(`${app}/`);
      await quickStart(page, title);
      await finish(page);
      await expect(page.getByText("Waiting for the server.")).toBeVisible();
    }
  });
});
