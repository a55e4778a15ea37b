import js from "@eslint/js";
import globals from "globals";

const textStaysText = "Build elements instead, so that what players type stays text.";
const literalTemplate = "Write the whole sentence as a string literal, with {slots}, so that it can be found and translated.";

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
      "no-restricted-syntax": [
        "error",
        { selector: "CallExpression[callee.name=/^(_|rich|ngettext|nrich)$/][arguments.0.type!='Literal']", message: literalTemplate },
        { selector: "CallExpression[callee.name=/^(ngettext|nrich)$/][arguments.1.type!='Literal']", message: literalTemplate },
        { selector: "CallExpression[callee.name='_'][arguments.length=1][arguments.0.value=/\\{\\w/]", message: "Fill its slots." },
      ],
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
