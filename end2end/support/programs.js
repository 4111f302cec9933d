// Finds the programs that the tests run.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const binary = resolve(root, process.env.PUZZLEBOX_BINARY ?? "target/debug/puzzlebox");

export const chromiumFlags = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"];

const NAMES = { chromium: ["chromium", "chromium-browser", "google-chrome"], firefox: ["firefox-esr", "firefox"] };

/** From the variable CHROMIUM or FIREFOX, or else the first of `names` that is on the PATH. */
export function browserPath(browser, names = NAMES[browser]) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return process.env[browser.toUpperCase()] ?? found;
}

/** Chromium without a window of its own, where that is installed: it runs the tests in a quarter less time. */
export const lightChromium = browserPath("chromium", ["chromium-headless-shell", ...NAMES.chromium]);
