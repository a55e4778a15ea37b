// Fetching the pocket edition and starting its Python, behind a progress bar.
import "../lib/shims.js";
import { causeOf } from "../lib/announce.js";
import { site } from "../lib/site.js";
import { _ } from "../lib/words.js";
import { showNotice } from "../pages/notice.js";
import { keepOffline, ROOT } from "./offline.js";
import { Transport } from "./transport.js";

/** What Pyodide needs came last with these: to Safari 16.4, Chromium 110 and Firefox 115. */
const NEW_ENOUGH = "WebAssembly" in window && "Tag" in WebAssembly && "DecompressionStream" in window && "toSorted" in [];
/** The share of the bar that the download takes. */
const FETCHING = 0.8;

/** @param {string} words @param {number} share */
function showProgress(words, share) {
  document.querySelector(".starting p")?.replaceChildren(words);
  document.querySelector(".starting progress")?.setAttribute("value", String(share));
}

const sayTooOld = () => document.getElementById("too-old")?.removeAttribute("hidden");

/** A static host rewrites no addresses, so a table's id goes in the query. */
const PLACES = {
  home: ROOT.pathname,
  odds: `${ROOT.pathname}odds.html`,
  tablePath: (/** @type {string} */ table) => `${ROOT.pathname}?table=${table}`,
  here: () => location.pathname + location.search,
  tableHere: () => new URLSearchParams(location.search).get("table")?.match(/^\w+/)?.[0],
};

/** @param {() => Promise<unknown>} showPage */
export async function start(showPage) {
  if (!NEW_ENOUGH) return sayTooOld();
  Object.assign(site, PLACES);
  showProgress(_("Opening the box…"), 0);
  try {
    let from = 0;
    await keepOffline((percent) => {
      from = FETCHING;
      showProgress(_("Fetching the games, this once: {percent}%", { percent }), (FETCHING * percent) / 100);
    });
    const starting = (/** @type {number} */ share) => showProgress(_("Shaking the dice…"), from + (1 - from) * share);
    starting(0.1);
    const transport = new Transport(starting, (cause) =>
      showNotice(_("Sixes has stopped"), _("Every move that you saw is saved. The cause: {cause}", { cause })));
    await transport.ready;
    Object.assign(site, transport.ways());
    await showPage();
  } catch (/** @type {any} */ error) {
    if (["CompileError", "SyntaxError"].includes(error.name)) sayTooOld();
    else showNotice(_("Sixes didn’t start"), _("The first visit needs a connection. The cause: {cause}", { cause: causeOf(error) }));
  }
}
