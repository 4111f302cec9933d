// A relay on loopback that counts the bytes of API requests and of their replies, headers included.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** @typedef {{ url: string, sent: number, received: number, requests: number, reset: () => void, close: () => void }} Meter */

/**
 * @param {number} port The server's.
 * @returns {Promise<Meter>}
 */
export async function meter(port) {
  const relay = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    let isApi = false;
    near.on("data", (bytes) => {
      const path = /^[A-Z]+ (\/\S*) HTTP/.exec(bytes.toString("latin1"))?.[1];
      if (path) isApi = path.startsWith("/api/");
      if (path && isApi) counts.requests++;
      if (isApi) counts.sent += bytes.length;
    });
    far.on("data", (bytes) => isApi && (counts.received += bytes.length));
    near.on("error", () => far.destroy()).pipe(far);
    far.on("error", () => near.destroy()).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const { port: own } = /** @type {import("node:net").AddressInfo} */ (relay.address());
  const zero = { sent: 0, received: 0, requests: 0 };
  /** @type {Meter} */
  const counts = { ...zero, url: `http://localhost:${own}`, reset: () => void Object.assign(counts, zero), close: () => void relay.close() };
  return counts;
}
