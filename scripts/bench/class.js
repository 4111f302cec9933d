#!/usr/bin/env node
// Counts the refusals that a class of 300 behind one address meets, on loopback, with the rate limits on.
//
//   scripts/bench/class.js BINARY...
//
// For a minute, each pupil's browser does what it does in a game alone: it saves as often as sync ever does,
// and now and then asks what is new and for a table.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "../../end2end/support/server.js";

const PUPILS = 300;
const MILLIS = 60_000;
const SAVE_MILLIS = 700;
const GAME = JSON.parse(readFileSync(new URL("../../shared/tests/fixtures/slide-v1.json", import.meta.url), "utf8"));

/**
 * @param {string} origin
 * @param {number[]} statuses Gets that of each reply.
 */
async function pupil(origin, statuses) {
  let cookie = "";
  /** @type {(method: string, path: string, body?: object) => Promise<void>} */
  const send = async (method, path, body) => {
    const reply = await fetch(origin + path, { method, headers: { cookie }, ...(body && { body: JSON.stringify(body) }) });
    cookie = reply.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
    await reply.arrayBuffer();
    statuses.push(reply.status);
  };
  await sleep(Math.random() * 5000);
  await send("GET", "/");
  await send("POST", "/api/me");
  const [id, end] = [randomBytes(16).toString("hex"), Date.now() + MILLIS];
  for (let saves = 0; Date.now() < end; saves++) {
    const due = sleep(SAVE_MILLIS);
    await send("PUT", `/api/saves/${id}`, { record: { ...GAME, id, events: GAME.events.slice(0, -1), clock: GAME.clock + saves } });
    if (saves % 15 === 0) for (const path of ["/api/sync", "/api/scores?game=slide&own=true"]) await send("GET", path);
    await due;
  }
}

for (const binary of process.argv.slice(2)) {
  const server = new Server(resolve(binary));
  server.settings = { RATE_LIMIT: "on" };
  try {
    await server.start();
    /** @type {number[]} */
    const statuses = [];
    await Promise.all(Array.from({ length: PUPILS }, () => pupil(server.url, statuses)));
    const count = (/** @type {(status: number) => boolean} */ holds) => statuses.filter(holds).length;
    console.log(`${binary}: of ${statuses.length} requests, ${count((status) => status === 429)} got 429 and ${count((status) => status >= 400 && status !== 429)} another refusal`);
  } finally {
    await server.remove();
  }
}
