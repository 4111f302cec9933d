// Lighthouse's mobile run on the home page. It is fetched on first use, since nothing else needs it.
import { spawnSync } from "node:child_process";
import { browserPath, chromiumFlags } from "../../../end2end/support/programs.js";

const RUNS = 5;
const METRICS = ["first-contentful-paint", "largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift"];

/** @param {import("@playwright/test").Page} page */
export async function lighthouse(page) {
  await page.goto("/healthz");
  const flags = ["--headless", ...chromiumFlags, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const options = ["--quiet", "--output=json", "--no-enable-error-reporting", `--chrome-flags=${flags.join(" ")}`];
  const env = { ...process.env, CHROME_PATH: browserPath("chromium") };
  for (let run = 1; run <= RUNS; run++) {
    const command = ["--yes", "lighthouse@12", new URL(page.url()).origin, ...options];
    const { status, stdout, stderr } = spawnSync("npx", command, { env, encoding: "utf8", maxBuffer: 1 << 26, timeout: 300_000 });
    console.log(`Lighthouse, run ${run}: ${status === 0 ? summary(stdout) : stderr.trim()}`);
  }
}

/**
 * Each category's score, with the main timings and whatever lost points.
 * @param {string} report
 */
function summary(report) {
  const { categories, audits } = JSON.parse(report);
  const lines = [];
  for (const name of ["performance", "accessibility", "best-practices"]) {
    lines.push(`${name} ${Math.round(100 * categories[name].score)}`);
    for (const { id, weight } of categories[name].auditRefs) {
      if (METRICS.includes(id) || (weight > 0 && audits[id].score < 1)) lines.push(`  ${audits[id].title}: ${audits[id].displayValue ?? "failed"}`);
    }
  }
  return lines.join("\n  ");
}
