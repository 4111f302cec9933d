import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", "end2end/test-results", "end2end/playwright-report"] },
  js.configs.recommended,
  { files: ["frontend/page/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // ES5 has no `catch` without a name.
  { files: ["frontend/page/boot.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] } },
  // Tests and benchmarks run in Node, and hand functions to the page.
  { files: ["end2end/**", "scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
