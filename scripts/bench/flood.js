#!/usr/bin/env node
// Measures how much one client can make a server store in a minute, on loopback, with the default settings.
//
//   scripts/bench/flood.js BINARY...
//
// Each way gets a new server. The client has four connections, and becomes a new player whenever it is refused.
import { randomBytes } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { Server } from "../../end2end/support/server.js";

const MILLIS = 60_000;
const CONNECTIONS = 4;
const PHOTO = readFileSync(new URL("../../frontend/assets/gallery/crab.webp", import.meta.url));
const GAME = JSON.parse(readFileSync(new URL("../../shared/tests/fixtures/slide-v1.json", import.meta.url), "utf8"));

/** @typedef {(method: string, path: string, body: Buffer | object) => Promise<{ id: string }>} Send */

/**
 * A finished sliding puzzle whose first tile is pushed to and fro almost as often as a record allows.
 * @param {string} id
 * @param {number} version Records of one id and different versions depart from each other.
 */
function longGame(id, version) {
  const [deal, first, ...rest] = GAME.events;
  return { record: { ...GAME, id, seed: id.slice(16), events: [deal, ...Array(19_001 + 2 * version).fill(first), ...rest] } };
}

const newId = () => randomBytes(16).toString("hex");

/** @type {Record<string, (send: Send) => Promise<void>>} */
const WAYS = {
  async crops(send) {
    const { id } = await send("POST", "/api/uploads", PHOTO);
    for (let name = 0; name < 20; name++) await send("POST", "/api/pictures", { upload: id, name: String(name) });
  },
  async "finished records as saves"(send) {
    const id = newId();
    await send("PUT", `/api/saves/${id}`, longGame(id, 0));
  },
  async forks(send) {
    const id = newId();
    for (let version = 0; version < 16; version++) await send("PUT", `/api/saves/${id}`, longGame(id, version));
  },
};

/**
 * @param {string} origin
 * @param {(send: Send) => Promise<void>} way
 * @param {Set<string>} refusals Gets the status and the code of each.
 */
async function flood(origin, way, refusals) {
  const end = Date.now() + MILLIS;
  let cookie = "";
  /** @type {Send} */
  const send = async (method, path, body) => {
    const reply = await fetch(origin + path, { method, headers: { cookie }, body: Buffer.isBuffer(body) ? body : JSON.stringify(body) });
    cookie = reply.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
    const answer = await reply.json();
    if (!reply.ok) throw new Error(`${reply.status} ${answer.error.code}`);
    return answer;
  };
  while (Date.now() < end) {
    await way(send).catch((/** @type {Error} */ refusal) => {
      refusals.add(refusal.message);
      cookie = "";
    });
  }
}

for (const binary of process.argv.slice(2)) {
  for (const [name, way] of Object.entries(WAYS)) {
    const server = new Server(resolve(binary));
    server.settings = { RATE_LIMIT: "on" };
    /** @type {Set<string>} */
    const refusals = new Set();
    try {
      await server.start();
      await Promise.all(Array.from({ length: CONNECTIONS }, () => flood(server.url, way, refusals)));
      await server.stop();
      const megabytes = statSync(join(server.folder, "puzzlebox.db")).size / 1e6;
      console.log(`${binary}, ${name}: ${megabytes.toFixed(0)} MB; refused with ${[...refusals].join(", ") || "nothing"}`);
    } finally {
      await server.remove();
    }
  }
}
