// The one list of tables.
import { screenPath, tablePath } from "../../lib/addresses.js";
import { attempt, toast } from "../../lib/announce.js";
import { confirmed, openDialog } from "../../lib/dialog.js";
import { button, h, named, redraw, section, typed } from "../../lib/dom.js";
import { site } from "../../lib/site.js";
import { hostKey, keepSeat } from "../../lib/storage.js";
import { _, ngettext, rich } from "../../lib/words.js";
import { askToDelete, deletedRow, drawBinButton, lastDeleted } from "./bin.js";
import { asHost, catalogue, refresh } from "./catalogue.js";
import { drawFacts } from "./facts.js";
/** @import { KeptSeat } from "../../types.js" */
/** @import { Row } from "./catalogue.js" */

const AT_FIRST = 5;
const ROLES = ["gm", "player", "screen"];
let showingAll = false;

/** @param {string} table @param {string} token */
export function sitDown(table, token) {
  keepSeat({ table, token });
  site.go(tablePath(table));
}

/** @param {Row} table */
async function recover(table) {
  const question = _("Take the GM’s seat at “{title}”? The old GM link will stop working.", { title: table.title });
  if (!(await confirmed(question, _("Take the seat")))) return;
  sitDown(table.id, (await asHost("POST", `/api/tables/${table.id}/recover`)).token);
}

/** @param {Row} table */
async function repair(table) {
  const question = _("Repair “{title}”? Every move that can still be played is kept, and the rest are set aside.", { title: table.title });
  if (!(await confirmed(question, _("Repair it")))) return;
  const { said } = await asHost("POST", `/api/tables/${table.id}/repair`);
  await refresh();
  toast(said);
}

/** @param {Row} table */
function openRenaming({ id, title }) {
  const listed = title;
  const oninput = (/** @type {Event} */ event) => (title = typed(event));
  const dialog = openDialog(_("Rename the table"), (close) => {
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      // A built-in title is listed in this reader's language, and would then be stored in it.
      if (title === listed) close();
      else attempt(() => asHost("PUT", `/api/tables/${id}/title`, { title }).then(close).then(refresh));
    }
    return h("form.stack", { onsubmit },
      h("label.field", {}, h("span.label", {}, _("Title")), h("input", { value: title, oninput, required: true, autocomplete: "off", dir: "auto" })),
      h("button.button.primary", {}, _("Rename it for everyone")));
  });
  dialog.querySelector("input")?.select();
}

/** @param {KeptSeat} seat */
function seatLink(seat) {
  const { me, table, token } = seat;
  if (me?.role === "screen") return h("a.button", { key: token, href: screenPath(table) }, _("Open the big screen"));
  const words = !me ? _("Sit down") : me.role === "gm" ? _("Sit down as the GM") : rich("Sit down as {name}", { name: named(me.name) });
  return h("a.button.primary", { key: token, href: tablePath(table), onclick: () => void keepSeat(seat) }, h("span", {}, words));
}

/** One link for each seat, though this device may hold several tokens for it. @param {Row} table */
function seatLinks({ seats }) {
  const rank = (/** @type {KeptSeat} */ seat) => ROLES.indexOf(seat.me?.role ?? "player");
  const distinct = seats.filter((seat) => seats.find(({ me }) => me?.id === seat.me?.id) === seat);
  return distinct.sort((one, other) => rank(one) - rank(other)).map(seatLink);
}

/** @param {Row} table */
function hostButtons(table) {
  const opens = table.state !== "unreadable";
  return [
    opens && !table.seats.some(({ me }) => me?.role === "gm") && button(_("Take the GM’s seat"), () => attempt(() => recover(table)), ".small.primary"),
    opens ? button(_("Rename"), () => openRenaming(table), ".small") : button(_("Repair"), () => attempt(() => repair(table)), ".small.primary"),
    button(_("Delete"), () => attempt(() => askToDelete(table.id)), ".small"),
  ];
}

/** @param {Row} table */
const tableRow = (table) =>
  h("li.saved.card.stack", { key: table.id }, drawFacts(table),
    h("div.ways", {},
      table.seats.length > 0 && h("div.row", {}, seatLinks(table)),
      hostKey.get() && h("div.row", {}, hostButtons(table))));

export function drawTables() {
  const deleted = lastDeleted();
  const all = [...catalogue.rows, ...(deleted ? [deleted] : [])].sort((one, other) => other.at - one.at);
  const shown = showingAll ? all : all.slice(0, AT_FIRST);
  function showAll() {
    showingAll = true;
    redraw();
  }
  const more = shown.length < all.length &&
    button(ngettext("Show {n:,} older table", "Show {n:,} older tables", all.length - shown.length), showAll);
  const bin = drawBinButton();
  return (all.length > 0 || bin) && section(_("Your tables"),
    all.length > 0 && h("ul.stack", {}, shown.map((table) => ("seats" in table ? tableRow(table) : deletedRow(table)))),
    (more || bin) && h("div.row", {}, more, bin));
}
