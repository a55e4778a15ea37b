import { drawAdvice, drawCause } from "../lib/advice.js";
import { h, showPage } from "../lib/dom.js";
import { site } from "../lib/site.js";
import { _ } from "../lib/words.js";

const PATIENCE_MS = 3000;

/** The wait for a table's first view. If it lasts, it says what to try. */
export function showConnecting() {
  const status = h("div", { "aria-live": "polite" }, h("h1.aside", {}, _("Pulling up a chair…")));
  showPage(h("main.door", {}, status));
  const advice = h("div.card.stack", {}, h("h1", {}, _("The live connection can’t be made")), drawAdvice());
  const overdue = setTimeout(() => site.remote && status.replaceChildren(advice), PATIENCE_MS);
  return {
    end: () => clearTimeout(overdue),
    /** @param {string} cause */
    explain(cause) {
      clearTimeout(overdue);
      status.replaceChildren(h("div.card.stack", {}, h("h1", {}, _("The table can’t be opened")), drawCause(cause)));
    },
  };
}
