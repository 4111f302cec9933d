// Finds the programs that the tests run.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const binary = resolve(root, process.env.PUZZLEBOX_BINARY ?? "target/debug/puzzlebox");

export const chromiumFlags = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"];

const NAMES = { chromium: ["chromium", "chromium-browser", "google-chrome"], firefox: ["firefox-esr", "firefox"] };

/** From the variable CHROMIUM or FIREFOX, or else from the PATH. */
export function browserPath(browser) {
  const folders = process.env.PATH.split(delimiter);
  const found = NAMES[browser].flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return process.env[browser.toUpperCase()] ?? found;
}
