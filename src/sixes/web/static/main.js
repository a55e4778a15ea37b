import { call } from "./lib/api.js";
import { hostKey, keepSeat, seatAt, tabStore } from "./lib/storage.js";
import { _ } from "./lib/words.js";
import { showNotice } from "./pages/notice.js";

/** Moves any secret in the link to storage, so that it cannot be read off the address bar. @param {string} [table] */
function pocketSecrets(table) {
  const secrets = new URLSearchParams(location.hash.slice(1));
  const [host, token, invite] = ["host", "seat", "invite"].map((name) => secrets.get(name));
  if (host) hostKey.set(host);
  if (table && token) keepSeat({ table, token });
  if (table && invite) tabStore.set(`invite:${table}`, invite);
  history.replaceState(null, "", location.pathname);
}

async function start() {
  const table = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
  pocketSecrets(table);
  const about = await call("GET", "/api/about");
  if (!table) return (await import("./pages/home.js")).showHome(about);

  const invite = tabStore.get(`invite:${table}`, "");
  let seat = seatAt(table);
  if (invite && (!seat || seat.me?.role === "screen")) {
    seat = await (await import("./pages/door.js")).showDoor(table, invite);
  }
  if (!seat) return showNotice(_("You have no seat here yet"), _("Scan the table’s QR code, or ask the GM for a link."));
  (await import("./pages/table.js")).showTable(seat, about);
}

// A link that differs only in its fragment would not load the page afresh.
addEventListener("hashchange", () => location.reload());
start().catch((error) => showNotice(_("That didn’t work"), error.message));
