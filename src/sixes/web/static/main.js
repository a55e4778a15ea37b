import "./lib/shims.js";
import { atScreen } from "./lib/addresses.js";
import { causeOf } from "./lib/announce.js";
import { call } from "./lib/api.js";
import { can, site } from "./lib/site.js";
import { hostKey, keepSeat, passAt, screenAt, seatAt } from "./lib/storage.js";
import { _ } from "./lib/words.js";
import { showDeadEnd, showNotice } from "./pages/notice.js";

/** Moves any secret in the link to storage, so that it cannot be read off the address bar. @param {string} [table] */
function pocketSecrets(table) {
  const secrets = new URLSearchParams(location.hash.slice(1));
  // A chat app may take the end of a sentence for part of its link.
  const [host, token, invite] = ["host", "seat", "invite"].map((name) => secrets.get(name)?.match(/^[\w-]+/)?.[0]);
  if (host) hostKey.set(host);
  if (table && token) keepSeat({ table, token });
  if (table && invite) passAt(table).set({ invite });
  history.replaceState(null, "", site.here());
}

/** A guest with an invite or a code takes a seat at the door. @param {string} table */
async function findSeat(table) {
  const pass = passAt(table).get();
  const seat = atScreen(table) ? screenAt(table) : seatAt(table);
  const unseated = !seat || (seat.me?.role === "screen" && !atScreen(table));
  return pass && unseated ? (await import("./pages/door.js")).showDoor(table, pass) : seat;
}

async function start() {
  const table = site.tableHere();
  pocketSecrets(table);
  const about = await call("GET", "/api/about");
  site.can = about.can;
  if (!table) return (await import("./pages/home.js")).showHome(about);

  let trouble = "";
  const seat = await findSeat(table).catch((refusal) => {
    if (!["forbidden", "not_found"].includes(refusal.code)) throw refusal;
    passAt(table).set(null);
    trouble = refusal.message;
  });
  if (seat) (await import("./pages/table.js")).showTable(seat, about);
  else if (!can("invite")) showDeadEnd(_("You have no seat here yet"), _("A table stays in the browser where it began. If that is this one, look among your tables."));
  else (await import("./pages/code.js")).askForCode(table, trouble);
}

// A link that differs only in its fragment would not load the page afresh.
addEventListener("hashchange", () => location.reload());
/** Shows whatever the address names. */
export const show = () => start().catch((error) => showNotice(_("That didn’t work"), causeOf(error)));
show();
