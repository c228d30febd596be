import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["static/**/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.browser, wasm_bindgen: "readonly" },
    },
  },
  // Tests run in Node and send functions into the page.
  {
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
];
