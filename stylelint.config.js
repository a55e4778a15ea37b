// Holds the page's CSS to the browserslist in package.json. Features are named as in MDN's compatibility data.
// The plugin loads tslib without declaring it, so package.json does.

/** A browser without one of these loses a nicety, and nothing else. */
const niceties = [
  "at-rules.page",
  "properties.forced-color-adjust",
  "properties.overflow-anchor",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-decoration-thickness",
  "properties.text-size-adjust",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.marker",
];

/** These work on the floor as we use them: outlines with square corners, `start` and `end` in grids, `paint-order` in SVG. */
const partlyThere = [
  "properties.outline",
  "properties.align-content.flex_context.start_end",
  "properties.align-items.flex_context.start_end",
  "properties.align-self.flex_context.start_end",
  "properties.justify-content.flex_context.start_end",
  "properties.paint-order",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: [...niceties, ...partlyThere] } }],
    // What that plugin does not see.
    "max-nesting-depth": [0, { message: "Nesting is above the floor." }],
    "selector-disallowed-list": [[/:not\([^()]*[\w\]][ >~+]+[\w.#[:]/], { message: "A combinator inside :not() is above the floor." }],
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "function-disallowed-list": ["light-dark"],
    "declaration-property-value-disallowed-list": { content: [/["')] *\/ *["']/], "/^overflow/": ["clip"], "/^grid/": [/subgrid/] },
  },
};
