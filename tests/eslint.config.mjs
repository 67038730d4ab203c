import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, Unconfuse: "readonly" } },
    rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
