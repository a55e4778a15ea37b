import { h, showPage } from "../lib/dom.js";
import { _ } from "../lib/words.js";

const PATIENCE_MS = 3000;

const drawAdvice = () =>
  h("div.card.stack", {},
    h("h1", {}, _("The live connection can’t be made")),
    h("p", {}, _("This page keeps trying, and opens the table as soon as it gets through. Meanwhile:")),
    h("ul.advice.stack", {},
      h("li", {}, _("Check that Sixes is still running, and that you are on its Wi-Fi.")),
      h("li", {}, _("Turn off any VPN, data saver or content blocker.")),
      h("li", {}, _("If this opened inside another app, open your link in the browser itself.")),
      h("li", {}, _("If it fails for everyone, tell the host: their proxy or tunnel must pass WebSockets."))));

/** The wait for a table's first view. If it lasts, it says what to try. Returns a function that ends the wait. */
export function showConnecting() {
  const status = h("div", { "aria-live": "polite" }, h("h1.aside", {}, _("Pulling up a chair…")));
  showPage(h("main.door", {}, status));
  const overdue = setTimeout(() => status.replaceChildren(drawAdvice()), PATIENCE_MS);
  return () => clearTimeout(overdue);
}
