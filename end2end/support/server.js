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
  /** Further environment variables, for the next start. */
  settings = {};

  constructor(program = binary) {
    this.program = program;
  }

  get url() {
    return `http://localhost:${this.port}`;
  }

  /** Again on the same port and data after `stop`. */
  async start() {
    const env = { PATH: process.env.PATH, PORT: this.port, DATA_DIR: this.folder, ALLOW_PRIVATE_URLS: "true", RATE_LIMIT: "off", ...this.settings };
    this.process = spawn(this.program, { env, stdio: ["ignore", "pipe", "pipe"] });
    this.port = await new Promise((resolve, reject) => {
      this.printed = "";
      const read = (text) => {
        this.printed = (this.printed + text).slice(-4000);
        const port = /http:\/\/[\w.]+:(\d+)/.exec(this.printed)?.[1];
        if (port) resolve(Number(port));
      };
      this.process.stdout.on("data", read);
      this.process.stderr.on("data", read);
      this.process.on("error", reject);
      this.process.on("exit", () => reject(new Error(`The server stopped: ${this.printed}`)));
    });
    return this;
  }

  async stop() {
    if (this.process.exitCode === null && this.process.kill()) await once(this.process, "exit");
  }

  async restartWith(settings) {
    await this.stop();
    this.settings = settings;
    await this.start();
  }

  /** Runs a command beside the server, and gives what it prints. */
  run(...command) {
    const env = { PORT: this.port, DATA_DIR: this.folder, ...this.settings };
    return execFileSync(this.program, command, { env, encoding: "utf8", stdio: "pipe" });
  }

  /** Gives the backup's text. */
  backUp() {
    return this.run("backup", "-");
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
