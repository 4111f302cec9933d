// A real nginx in front of the server, on a free port of the loopback address.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./programs.js";
import { expect } from "./test.js";

export class Nginx {
  folder = mkdtempSync(join(tmpdir(), "puzzlebox-nginx-"));

  static async onFreePort() {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    return Object.assign(new Nginx(), { port });
  }

  /** With nothing but `proxy_pass`, and `more` in its location. */
  startOnDefaults(server, more = "") {
    return this.start(`server { listen 127.0.0.1:${this.port}; location / { proxy_pass http://127.0.0.1:${server.port}; ${more} } }`);
  }

  /** With the configuration that the manual gives. Only its ports, its certificate and its path are filled in. */
  startAsInTheManual(server, path = "/") {
    const certificate = ["-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-subj", "/CN=games.example.org"];
    execFileSync("openssl", ["req", ...certificate, "-keyout", "privkey.pem", "-out", "fullchain.pem"], { cwd: this.folder, stdio: "pipe" });
    const [, site] = /```nginx\n(.*?)```/s.exec(readFileSync(join(root, "docs/deploying.md"), "utf8"));
    return this.start(
      site
        .replace("listen 443", `listen 127.0.0.1:${this.port}`)
        .replace(":3000", `:${server.port}`)
        .replace("location /", `location ${path}`)
        .replaceAll("/etc/letsencrypt/live/games.example.org", this.folder),
    );
  }

  async start(site) {
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`).join(" ");
    writeFileSync(join(this.folder, "nginx.conf"), `daemon off; master_process off; pid pid; error_log log; events {} http { access_log off; ${paths} ${site} }`);
    this.process = spawn("nginx", ["-e", "stderr", "-c", "nginx.conf", "-p", this.folder], { env: { PATH: `${process.env.PATH}:/usr/sbin` }, stdio: "inherit" });
    await expect(async () => {
      const socket = connect(this.port, "127.0.0.1");
      await once(socket, "connect");
      socket.destroy();
    }).toPass();
  }

  async stop() {
    if (this.process?.exitCode === null && this.process.kill()) await once(this.process, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
