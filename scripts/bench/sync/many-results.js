// A player with 20,000 results: opening the app, the statistics page, and slow readers of the list.
import { createHash, randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { setHidden } from "../../../end2end/support/test.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../../end2end/support/server.js").Server} Server */

const RESULTS = 20_000;
const READERS = 120;
const READING_MILLIS = 20_000;
const TOKEN = randomBytes(32).toString("base64url");

/** A backup of format 1, which every release loads. The results are all Easy games of Minesweeper. */
function backup() {
  const [player, now] = [randomBytes(16).toString("hex"), Date.now()];
  const result = (/** @type {number} */ nth) => {
    const [id, made] = [randomBytes(16).toString("hex"), now - nth * 3_600_000];
    return [id, player, "mines", id.slice(16), "fresh", "easy no-guess", 20, made, 0, 0, 20, "Aslı", nth % 3 ? 1 : 0, 0, 19, 9_000 + ((nth * 7919) % 50_000), 53, 0, "", made, 0, "{}"];
  };
  const table = (/** @type {string} */ name, /** @type {string} */ columns) => ({ table: name, columns: columns.split(" ") });
  const lines = [
    { puzzlebox_backup: 1 },
    table("players", "id name location created named"),
    [player, "Aslı", "", now, now],
    table("tokens", "hash player renewed"),
    [createHash("sha256").update(TOKEN).digest("base64url"), player, now],
    table("records", "id player game seed origin settings events saved_at listed played_before judged name won score moves millis reach ranked unranked made cleared body"),
    ...Array.from({ length: RESULTS }, (_, nth) => result(nth)),
    { rows: RESULTS + 2 },
  ];
  return lines.map((line) => JSON.stringify(line)).join("\n");
}

/**
 * @param {Page} page
 * @param {import("./meter.js").Meter} wire
 * @param {Server} server
 */
export async function manyResults(page, wire, server) {
  await server.restore(backup());
  await page.context().addCookies([{ name: "puzzlebox", value: TOKEN, url: wire.url }]);
  /** @type {[string, () => Promise<unknown>][]} */
  const visits = [
    ["the first visit", () => page.goto("/")],
    ["opening again", () => page.reload()],
    ["returning to the tab", () => setHidden(page, false)],
  ];
  for (const [name, visit] of visits) {
    wire.reset();
    await visit();
    await sleep(6_000);
    console.log(`  ${RESULTS} results, ${name}: ${wire.sent + wire.received} bytes in ${wire.requests} requests`);
  }
  console.log(`  the statistics page, three times: ${[await statistics(page), await statistics(page), await statistics(page)].join(", ")} ms`);
  await page.goto("about:blank");
  await slowReaders(server);
}

/**
 * From the press on a link to the frame after the one that shows every result counted.
 * @param {Page} page
 */
function statistics(page) {
  return page.evaluate(async (results) => {
    const frame = () => new Promise(requestAnimationFrame);
    const follow = (/** @type {string} */ href) => document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
    follow("/about");
    await new Promise((resolve) => setTimeout(resolve, 500));
    const start = performance.now();
    follow("/statistics/mines");
    while (document.querySelector(".figures dd")?.textContent !== results.toLocaleString("en")) await frame();
    await frame();
    return Math.round(performance.now() - start);
  }, RESULTS);
}

/** @param {Server} server */
async function slowReaders(server) {
  const readers = Array.from({ length: READERS }, () => {
    const socket = connect(server.port, "127.0.0.1").on("error", () => {});
    socket.write(`GET /api/results HTTP/1.1\r\nHost: localhost\r\nCookie: puzzlebox=${TOKEN}\r\n\r\n`);
    return socket.pause();
  });
  let [checks, failures, slowest] = [0, 0, 0];
  for (const end = Date.now() + READING_MILLIS; Date.now() < end; checks++) {
    const start = performance.now();
    if (!(await fetch(`${server.url}/healthz`)).ok) failures++;
    slowest = Math.max(slowest, performance.now() - start);
    await sleep(200);
  }
  const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.process.pid}/status`, "utf8"))?.[1]) / 1024;
  readers.forEach((reader) => reader.destroy());
  console.log(`  ${READERS} slow readers: peak ${Math.round(peak)} MB; /healthz failed ${failures} of ${checks} times, slowest ${Math.round(slowest)} ms`);
}
