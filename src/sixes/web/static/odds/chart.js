// A chart is a real table, so that a screen reader gets the numbers. Bars and shading only repeat them.
import { h } from "../lib/dom.js";
/**
 * @typedef {{value: number, percent: string, fraction: string}} Chance
 * @typedef {{heading: string, columns: string[], rows: {label: string, chances: Chance[]}[], bars: boolean}} Chart
 * @typedef {{title: string, chart: Chart, note: string}} Report
 */

/** @param {Chance} chance */
const shaded = ({ value, percent, fraction }) => h("td", { "data-shade": Math.round(value * 5), title: fraction || null }, percent);

/** @param {Chance} chance @param {number} tallest */
const barred = ({ value, percent, fraction }, tallest) =>
  h("td", { title: fraction || null }, h("div.bar", {}, h("progress", { max: 1, value: value / tallest, "aria-hidden": true }), h("span", {}, percent)));

/** @param {Report} report */
export function drawReport({ title, chart, note }) {
  const tallest = Math.max(...chart.rows.map(({ chances }) => chances[0].value)) || 1;
  const cell = (/** @type {Chance} */ chance, /** @type {number} */ column) => {
    if (!chart.bars) return shaded(chance);
    return column === 0 ? barred(chance, tallest) : h("td.aside", {}, chance.percent);
  };
  return [
    h(chart.bars ? "table.bars" : "table.grid", {},
      h("caption", {}, title),
      h("thead", {}, h("tr", {}, [chart.heading, ...chart.columns].map((name) => h("th", { scope: "col" }, name)))),
      h("tbody", {}, chart.rows.map(({ label, chances }) =>
        h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, label)), chances.map(cell))))),
    note && h("p.aside", {}, note),
  ];
}
