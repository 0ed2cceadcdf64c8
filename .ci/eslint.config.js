import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      // tsc finds unknown names, and also knows those that globals.d.ts declares.
      "no-undef": "off",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  // The files of a folder named x.js are joined into one classic script, so they cannot import or export.
  { files: ["**/*.js/*.js"], languageOptions: { sourceType: "script" } },
];
