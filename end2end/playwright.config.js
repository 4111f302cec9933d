import { defineConfig } from "@playwright/test";
import { chromiumFlags, lightChromium } from "./support/programs.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "test-results",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    // Waiting for animations would double the run. Each game has tests that switch them back on.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 20_000,
    // The offline tests switch it on. Elsewhere it would fetch the gallery again for every test.
    serviceWorkers: "block",
    // With hinting, the windowless Chromium rounds each letter's width, and text is wider than on a phone.
    launchOptions: { executablePath: lightChromium, args: [...chromiumFlags, "--font-render-hinting=none"] },
  },
});
