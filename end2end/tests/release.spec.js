// A new release reaches a browser that has the old one. A proxy plays the part of the upgraded server.
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { buffer } from "node:stream/consumers";
import { goodPair, order, shuffle, swap } from "../support/swap.js";
import { button, expect, readout, test } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

const QUIET_MILLIS = 1_000;

/**
 * Once `upgraded` is set, the app's code has other paths, and the old ones are gone.
 *
 * The new worker is handed out only once the page has gone quiet. If an event reaches the old worker just
 * as Chromium stops it, Chromium starts it again, and under Playwright it then hangs.
 */
async function upgradable(server) {
  const state = { upgraded: false, staleRequests: [] };
  const code = /\/assets\/(app|boot|start|frontend)-/g;
  let lastRequest = 0;
  const proxy = createServer(async (request, reply) => {
    if (request.url !== "/service-worker.js") lastRequest = Date.now();
    else if (state.upgraded) await expect.poll(() => Date.now() - lastRequest).toBeGreaterThan(QUIET_MILLIS);
    if (state.upgraded && request.url.match(code) && !request.url.includes("-next-")) {
      state.staleRequests.push(request.url);
      return reply.writeHead(404).end();
    }
    const headers = { ...request.headers, "accept-encoding": "identity", "if-none-match": "" };
    const options = { host: "127.0.0.1", port: server.port, method: request.method, path: request.url.replace("-next-", "-"), headers };
    request.pipe(
      forward(options, async (answer) => {
        let body = await buffer(answer);
        if (state.upgraded && /html|javascript/.test(answer.headers["content-type"])) {
          body = Buffer.from(String(body).replace(code, "$&next-").replace(/"release-(\w+)"/, '"release-next$1"'));
        }
        delete answer.headers["transfer-encoding"];
        reply.writeHead(answer.statusCode, { ...answer.headers, "content-length": body.length }).end(body);
      }).on("error", () => reply.destroy()),
    );
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return Object.assign(state, { url: `http://localhost:${proxy.address().port}`, close: () => proxy.close().closeAllConnections() });
}

const codeInUse = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => /\/(app|boot|start|frontend)-/.test(name)));

test("a new release leaves a game in progress alone, and takes over whole between screens", async ({ page, server }) => {
  const host = await upgradable(server);
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const cached = () => page.evaluate(async () => (await (await caches.open((await caches.keys()).find((name) => name.startsWith("release-")))).keys()).map(({ url }) => url).join());
  await expect.poll(cached, { message: "the idle-time download, which ends with the solver", timeout: 60_000 }).toContain("/solver-");
  await button(page.getByRole("region", { name: "Swap puzzle" }), "Play").click();
  await shuffle(page);
  await button(page, "Pause").click();

  host.upgraded = true;
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("html[data-outdated]")).toBeAttached();
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.ready.then(({ installing, waiting }) => !installing && !waiting))).toBe(true);
  await button(page, "Resume").click();
  await swap(page, ...(await goodPair(page)));
  const before = await order(page);
  expect((await codeInUse(page)).filter((name) => name.includes("-next-"))).toEqual([]);

  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name: "Leave the game" }).click()]);
  await page.getByRole("link", { name: /in place/ }).click();
  await expect(readout(page, "Moves")).toHaveText("1");
  expect(await order(page)).toEqual(before);
  const code = await codeInUse(page);
  expect(code.length).toBeGreaterThanOrEqual(5);
  expect(code.filter((name) => !name.includes("-next-"))).toEqual([]);
  expect(host.staleRequests).toEqual([]);
  await page.goto("about:blank");
  host.close();
});
