import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", "end2end/test-results", "end2end/playwright-report"] },
  js.configs.recommended,
  { files: ["frontend/page/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // Tests and benchmarks run in Node, and hand functions to the page.
  { files: ["end2end/**", "scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
