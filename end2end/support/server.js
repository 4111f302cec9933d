// The real binary, on a free port of the loopback address, with a data folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binary } from "./programs.js";

export class Server {
  folder = mkdtempSync(join(tmpdir(), "puzzlebox-"));
  port = 0;

  constructor(program = binary) {
    this.program = program;
  }

  get url() {
    return `http://localhost:${this.port}`;
  }

  /** Again on the same port and data after `stop`. */
  async start() {
    const env = { PATH: process.env.PATH, PORT: this.port, DATA_DIR: this.folder, ALLOW_PRIVATE_URLS: "true", RATE_LIMIT: "off" };
    this.process = spawn(this.program, { env, stdio: ["ignore", "pipe", "pipe"] });
    this.port = await new Promise((resolve, reject) => {
      let printed = "";
      const read = (text) => {
        printed = (printed + text).slice(-4000);
        const port = /http:\/\/[\w.]+:(\d+)/.exec(printed)?.[1];
        if (port) resolve(Number(port));
      };
      this.process.stdout.on("data", read);
      this.process.stderr.on("data", read);
      this.process.on("error", reject);
      this.process.on("exit", () => reject(new Error(`The server stopped: ${printed}`)));
    });
    return this;
  }

  async stop() {
    if (this.process.exitCode === null && this.process.kill()) await once(this.process, "exit");
  }

  /** Gives the backup's text. */
  backUp() {
    return execFileSync(this.program, ["backup", "-"], { env: { DATA_DIR: this.folder }, encoding: "utf8", stdio: "pipe" });
  }

  /** Starts again with nothing but a backup. */
  async restore(backup) {
    await this.remove();
    execFileSync(this.program, ["restore", "-"], { env: { DATA_DIR: this.folder }, input: backup, stdio: "pipe", maxBuffer: Infinity });
    await this.start();
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
