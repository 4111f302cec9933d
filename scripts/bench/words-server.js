// How much memory an idle server holds once it has loaded every dictionary. It reads Linux's /proc.
import { readFileSync, readdirSync } from "node:fs";
import { Server } from "../../end2end/support/server.js";

const FIXTURES = new URL("../../shared/tests/fixtures/", import.meta.url);

const server = await new Server().start();
const resident = () => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.process.pid}/status`, "utf8"))[1]) / 1024;
try {
  console.log(`Server at its start: ${resident().toFixed(0)} MB resident`);
  // A dictionary is loaded by the first score that is sent in its language.
  for (const name of readdirSync(FIXTURES).filter((name) => name.startsWith("words"))) {
    const record = { ...JSON.parse(readFileSync(new URL(name, FIXTURES), "utf8")), id: crypto.randomUUID().replaceAll("-", "") };
    const body = JSON.stringify({ record, saved_at: 0, name: "" });
    const reply = await fetch(`${server.url}/api/scores`, { method: "POST", headers: { "content-type": "application/json" }, body });
    if (!reply.ok) throw new Error(`${name}: ${await reply.text()}`);
    console.log(`After a score of ${record.game}: ${resident().toFixed(0)} MB (target: under 60)`);
  }
} finally {
  await server.remove();
}
