// The shared screen goes by itself to whoever the game is waiting for, and a seat's own page is covered once its secret move is made.
import { speak } from "../lib/announce.js";
import { topDialog } from "../lib/dialog.js";
import { offersIn, openOffer } from "../table/offers.js";
/** @import { Table } from "../table/table.js" */
/** @import { Aside, Device } from "./device.js" */

/** @param {Table} table */
const duties = (table) => offersIn(table, "now");

function isTyping() {
  const box = /** @type {HTMLInputElement | null} */ (document.activeElement);
  return Boolean(box?.matches("textarea, input:not([type=radio]):not([type=checkbox])") && box.value);
}

/** @param {Device} device @returns {() => void} to be called on each drawing */
export function followTurns(device) {
  /** The duties that were last taken into account, so that a face picked by hand stays picked until they change. @type {string[]} */
  let known = [];
  return () => {
    const pages = device.sharers.map(({ open }) => open);
    // Each seat hears of a move by itself, and its dice must be seen to land.
    const level = pages.every(({ log }) => log.lastId === pages[0].log.lastId && log.tumbling.size === 0);
    if (!level || device.aside || topDialog() || isTyping()) return;
    const [before, all] = [known, device.sharers.flatMap((sharer) => duties(sharer.open).map((offer) => ({ sharer, offer, id: `${sharer.me.id} ${offer.id}` })))];
    known = all.map(({ id }) => id);
    const acting = device.acting;
    const finished = before.some((id) => id.startsWith(`${acting.me.id} `));
    const next = all.find(({ id }) => !before.includes(id)) ?? (finished ? all[0] : undefined);
    if (!next || duties(acting.open).length > 0) return;
    device.act(next.sharer);
    device.pageOf(next.sharer).entries.settle();
    speak(next.offer.prompt || next.offer.label);
  };
}

/** Opens a seat's own page at what it was passed the device for. @param {Table} own @param {Aside} aside */
export async function runErrand(own, aside) {
  const { offer, news } = aside;
  if (news) document.querySelector(".whispered, .newly-shown[data-secret], .tray")?.scrollIntoView({ block: "nearest" });
  if (!offer || offer.group === "now") return;
  const found = offer.group === "sheet" && offer.about ? await own.upkeep.find(offer.about, offer.id) : own.view.offers.find(({ id }) => id === offer.id);
  // A chance has its card on the page, where what it turns on can be seen too.
  if (found && own.inFront && found.group !== "chance" && (found.fetched || found.fields.length > 0)) openOffer(own, found);
}

/** Whether a seat that was passed the device for a secret duty has none left. @param {Table} own @param {Aside} aside */
export function isOver(own, { offer, sharer }) {
  const left = duties(sharer.open);
  const level = duties(own).every((duty) => left.some(({ id }) => id === duty.id));
  return offer?.group === "now" && level && !left.some(({ covered }) => covered);
}
