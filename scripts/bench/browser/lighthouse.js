// Lighthouse's mobile run on the home page. It is fetched on first use, since nothing else needs it.
import { execFileSync } from "node:child_process";
import { browserPath, chromiumFlags } from "../../../end2end/support/programs.js";

const METRICS = ["first-contentful-paint", "largest-contentful-paint", "total-blocking-time", "cumulative-layout-shift"];

/** @param {import("@playwright/test").Page} page */
export async function lighthouse(page) {
  await page.goto("/healthz");
  const flags = ["--headless", ...chromiumFlags, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const options = ["--quiet", "--output=json", "--no-enable-error-reporting", `--chrome-flags=${flags.join(" ")}`];
  const report = execFileSync("npx", ["--yes", "lighthouse@12", new URL(page.url()).origin, ...options], {
    env: { ...process.env, CHROME_PATH: browserPath("chromium") },
    encoding: "utf8",
    maxBuffer: 1 << 26,
    timeout: 300_000,
  });
  const { categories, audits } = JSON.parse(report);
  for (const name of ["performance", "accessibility", "best-practices"]) {
    console.log(`Lighthouse ${name}: ${Math.round(100 * categories[name].score)}`);
    for (const { id, weight } of categories[name].auditRefs) {
      if (METRICS.includes(id) || (weight > 0 && audits[id].score < 1)) console.log(`  ${audits[id].title}: ${audits[id].displayValue ?? "failed"}`);
    }
  }
}
