import js from "@eslint/js";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import browserslist from "browserslist";
import escompat from "eslint-plugin-escompat";
import globals from "globals";

const page = "src/sixes/web/static";
/** What lib/shims.js supplies. */
const shims = ["Array.at", "String.at", "Array.findLast", "Array.findLastIndex", "AbortSignal.timeout", "reportError"];
/** What the page calls with `?.`, and can do without. */
const optional = ["HTMLElement.showPopover", "Navigator.vibrate"];
const aboveTheFloor = "The oldest browsers in the browserslist lack it.";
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
        { selector: "CallExpression[callee.name=/^(ngettext|nrich|pgettext)$/][arguments.1.type!='Literal']", message: literalTemplate },
        { selector: "CallExpression[callee.name='_'][arguments.length=1][arguments.0.value=/\\{\\w/]", message: "Fill its slots." },
      ],
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: textStaysText },
        { property: "outerHTML", message: textStaysText },
        { property: "insertAdjacentHTML", message: textStaysText },
        { object: "crypto", property: "randomUUID", message: "It is missing over plain HTTP, as on a home network." },
        { object: "AbortSignal", property: "any", message: aboveTheFloor },
        { object: "URL", property: "canParse", message: aboveTheFloor },
        { object: "URL", property: "parse", message: aboveTheFloor },
      ],
    },
  },
  // The page keeps to the browserslist in package.json: escompat checks its syntax, and tscompat what it calls.
  { ...escompat.configs["flat/recommended"], files: [`${page}/**/*.js`] },
  {
    files: [`${page}/**/*.js`],
    ignores: [`${page}/floor.js`],
    plugins: { tscompat },
    languageOptions: { parser, parserOptions: { project: true } },
    settings: { polyfills: [...shims, ...optional] },
    rules: { "tscompat/tscompat": ["error", { browserslist: browserslist() }] },
  },
  { files: [`${page}/floor.js`], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] } },
  { files: ["src/sixes/pocket/workers/*.js"], languageOptions: { globals: globals.worker } },
  { files: ["benchmarks/**", "scripts/**"], languageOptions: { globals: globals.node } },
];
