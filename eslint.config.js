import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "public", "fuzz/target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["static/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["editors/vscode/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // Tests run in Node.js, and hand functions to the browser.
  { files: ["tests/**", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
