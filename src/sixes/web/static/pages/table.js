import { loadGame } from "../games/load.js";
import { atScreen, screenPath } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { showPage } from "../lib/dom.js";
import { can } from "../lib/site.js";
import { Socket, TABLE_GONE } from "../lib/socket.js";
import { forgetSeats, keepSeat, passAt, sharersOf, tabStore } from "../lib/storage.js";
import { _, titleOf } from "../lib/words.js";
import { followTitle, layOut } from "../table/layout.js";
import { Table } from "../table/table.js";
import { joinAs } from "./choosing.js";
import { showConnecting } from "./connecting.js";
import { showNotice } from "./notice.js";
/** @import { About, KeptSeat, LiveView, Message } from "../types.js" */

const didNotLoad = () => showNotice(_("The game didn’t load"), _("Check your connection, then try again."));

/** @param {LiveView} view */
const isForOneDevice = (view) => view.me.role === "gm" && view.beside_gm.includes(view.me.id);

/** @param {LiveView} view */
const isShared = (view) => !can("invite") || sharersOf(view).get() || isForOneDevice(view);

/** @param {KeptSeat} seat @param {number} code */
function leave(seat, code) {
  // The seat is kept, since the table may come back from the bin.
  if (code === TABLE_GONE) {
    return showNotice(_("This table is gone"), _("The host has deleted it, or the link is incomplete. If the host takes it back, your seat will be waiting."));
  }
  forgetSeats((kept) => kept.token === seat.token);
  if (passAt(seat.table).get()) location.reload();
  else showNotice(_("This link no longer works"), _("The seat was removed or given a new link. To come back, scan the table’s QR code or type its code."));
}

/** @param {KeptSeat} seat @param {About} about */
export function showTable(seat, about) {
  const waiting = showConnecting();
  /** @type {Promise<Table> | undefined} */
  let seated;

  /** @param {LiveView} view */
  async function sit(view) {
    waiting.end();
    // Whichever link led here, an address that is copied from the big screen must open nothing else.
    if (view.me.role === "screen") history.replaceState(null, "", screenPath(seat.table));
    const table = new Table(view, await loadGame(view), seat.token, about.address, socket);
    keepSeat({ ...seat, me: view.me, title: titleOf(view) });
    followTitle(table);
    showPage(layOut(table));
    joinAs(table, tabStore.get(`name:${view.id}`, ""));
    tabStore.set(`name:${view.id}`, null);
    passAt(view.id).set(null);
    return table;
  }

  /** @param {LiveView} view */
  async function share(view) {
    waiting.end();
    socket.close();
    keepSeat({ ...seat, me: view.me, title: titleOf(view) });
    passAt(view.id).set(null);
    // With no server, any table is for one device, wherever it began.
    if (!can("invite") && !isForOneDevice(view)) await call("POST", `/api/tables/${view.id}/sharers`, { token: seat.token, body: { seat: view.me.id } });
    await (await import("../device/page.js")).showDevice(view, seat.token, about, (code) => leave(seat, code));
  }

  const socket = new Socket(seat.table, seat.token, {
    /** @param {Message} message */
    message(message) {
      if (message.type === "view" && atScreen(seat.table) && message.me.role !== "screen") {
        socket.close();
        tabStore.set(`screen:${seat.table}`, null);
        return void import("./code.js").then(({ askForCode }) => askForCode(seat.table));
      }
      if (message.type === "view" && !seated && isShared(message)) return void share(message).catch(didNotLoad);
      if (message.type === "view") seated ??= sit(message);
      seated?.then((table) => table.receive(message), didNotLoad);
    },
    lost: () => void seated?.then((table) => table.lost()),
    explained: async (cause) => (await seated ?? waiting).explain(cause),
    ended: (code) => leave(seat, code),
  });
}
