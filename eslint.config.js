import js from "@eslint/js";
import globals from "globals";

const textStaysText = "Build elements instead, so that what players type stays text.";

export default [
  { ignores: [".venv*/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: textStaysText },
        { property: "outerHTML", message: textStaysText },
        { property: "insertAdjacentHTML", message: textStaysText },
        { object: "crypto", property: "randomUUID", message: "It is missing over plain HTTP, as on a home network." },
      ],
    },
  },
  { files: ["benchmarks/**"], languageOptions: { globals: globals.node } },
];
