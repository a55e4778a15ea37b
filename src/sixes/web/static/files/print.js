import { h, named } from "../lib/dom.js";
import { portrait } from "../lib/portrait.js";
import { labelOf, titleOf } from "../lib/words.js";
import { sheetBody } from "../table/sheet.js";
/** @import { Table } from "../table/table.js" */
/** @import { SheetView } from "../view.js" */

const PAGE_PX = 900; // fits both A4 and US Letter, inside the margins
/** Points and columns, roomiest first. A sheet too long for the last runs on to another page. */
const FITS = [[13, 1], [11, 1], [11, 2], [10, 2], [9, 2], [9, 3], [8, 3], [7, 3]];

/** Makes the sheet all that prints, until the function that it returns is called. @param {Table} table @param {SheetView} character */
export function layOutForPrint(table, character) {
  const printout = h("div.printout", {},
    h("article.sheet.card", {},
      h("div.sheet-head", {}, portrait(table, character.id), h("h3", {}, named(character.name)), table.game.badge(character)),
      h("div.columns", {}, sheetBody(table, character, null))),
    h("p.aside", {}, `${titleOf(table.view)} · ${labelOf(table.view.setting, "name", table.view.setting.name)}`));
  for (const details of printout.querySelectorAll("details")) details.open = true;
  document.body.append(printout);
  for (const [points, columns] of FITS) {
    printout.style.fontSize = `${points}pt`;
    printout.style.setProperty("--columns", String(columns));
    if (printout.offsetHeight <= PAGE_PX) break;
  }
  printout.dataset.measured = "";
  document.documentElement.classList.add("printing");
  return () => {
    printout.remove();
    document.documentElement.classList.remove("printing");
  };
}
