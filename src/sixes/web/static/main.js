import "./lib/shims.js";
import { atScreen, tableHere } from "./lib/addresses.js";
import { call } from "./lib/api.js";
import { hostKey, keepSeat, screenAt, seatAt, tabStore } from "./lib/storage.js";
import { _ } from "./lib/words.js";
import { showNoScreen, showNotice } from "./pages/notice.js";

/** Moves any secret in the link to storage, so that it cannot be read off the address bar. @param {string} [table] */
function pocketSecrets(table) {
  const secrets = new URLSearchParams(location.hash.slice(1));
  const [host, token, invite] = ["host", "seat", "invite"].map((name) => secrets.get(name));
  if (host) hostKey.set(host);
  if (table && token) keepSeat({ table, token });
  if (table && invite) tabStore.set(`invite:${table}`, invite);
  history.replaceState(null, "", location.pathname);
}

/** A guest with an invite takes a seat at the door. @param {string} table */
async function findSeat(table) {
  const invite = tabStore.get(`invite:${table}`, "");
  const seat = seatAt(table);
  const unseated = !seat || seat.me?.role === "screen";
  return invite && unseated ? (await import("./pages/door.js")).showDoor(table, invite) : seat;
}

async function start() {
  const table = tableHere();
  pocketSecrets(table);
  const about = await call("GET", "/api/about");
  if (!table) return (await import("./pages/home.js")).showHome(about);

  const seat = atScreen(table) ? screenAt(table) : await findSeat(table);
  if (seat) (await import("./pages/table.js")).showTable(seat, about);
  else if (atScreen(table)) showNoScreen();
  else showNotice(_("You have no seat here yet"), _("Scan the table’s QR code, or ask the GM for a link."));
}

// A link that differs only in its fragment would not load the page afresh.
addEventListener("hashchange", () => location.reload());
start().catch((error) => showNotice(_("That didn’t work"), error.message));
