// Drives WebKitGTK's MiniBrowser by WebDriver, on a virtual screen. Playwright drives only its own build of WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "./test.js";

/** The name that WebDriver gives an element's id. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const KEYS = { Enter: "\uE007", Escape: "\uE00C", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

export class WebKit {
  async start() {
    const port = await freePort();
    this.address = `http://127.0.0.1:${port}`;
    // In a process group of its own, so that the screen, the driver and the browser end together.
    this.process = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { stdio: "ignore", detached: true });
    await expect.poll(() => fetch(`${this.address}/status`).then((reply) => reply.ok, () => false), { timeout: 60_000 }).toBe(true);
    const { sessionId } = await this.send("/session", { capabilities: {} });
    this.address += `/session/${sessionId}`;
    return this;
  }

  async stop() {
    await fetch(this.address, { method: "DELETE" }).catch(() => {});
    process.kill(-this.process.pid);
  }

  async send(path, body) {
    const reply = await fetch(this.address + path, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  goto(url) {
    return this.send("/url", { url });
  }

  evaluate(script, ...args) {
    return this.send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** A property of each element that a selector finds. */
  read(selector, property = "textContent") {
    return this.evaluate((selector, property) => [...document.querySelectorAll(selector)].map((element) => element[property]), selector, property);
  }

  /** Waits for an element, with a text in it if one is given. */
  async find(selector, text = "") {
    const look = (selector, text) => [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text)) ?? null;
    let found;
    await expect.poll(async () => (found = await this.evaluate(look, selector, text)), { message: `${selector} ${text}`, timeout: 30_000 }).not.toBeNull();
    return found[ELEMENT];
  }

  /** Waits until nothing moves, since a piece that glides past would take the click. */
  async click(selector, text) {
    const element = await this.find(selector, text);
    await this.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const ending = document.getAnimations().filter((animation) => animation.effect.getComputedTiming().endTime < Infinity);
      await Promise.allSettled(ending.map((animation) => animation.finished));
    });
    await this.send(`/element/${element}/click`, {});
  }

  press(keys, millis = 0) {
    const actions = keys.map((key) => KEYS[key] ?? key).flatMap((value) => [{ type: "keyDown", value }, { type: "pause", duration: millis }, { type: "keyUp", value }]);
    return this.send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
