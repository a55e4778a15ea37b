// The row of faces, from which the table picks who acts.
import { h, named, redraw } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { portrait } from "../lib/portrait.js";
import { _ } from "../lib/words.js";
import { lapses } from "../table/lapsing.js";
import { offersIn, openOffer } from "../table/offers.js";
import { faceOf } from "./cover.js";
/** @import { Device } from "./device.js" */
/** @import { Sharer } from "./sharer.js" */

/** @param {Device} device @param {Sharer} sharer */
function seatFace(device, sharer) {
  const { open, me, name } = sharer;
  const due = offersIn(open, "now").length > 0 || offersIn(open, "chance").some((offer) => lapses(open, offer));
  const onclick = () => {
    device.act(sharer);
    redraw();
  };
  return h("button.actor", { type: "button", key: me.id, "aria-pressed": sharer === device.acting, onclick },
    // Translators: read aloud after a character's name.
    faceOf(sharer), named(name), due && h("span.due", {}, h("span.unseen", {}, ", ", _("has a move to make")), h("span", { "aria-hidden": true }, "!")));
}

/** Those whom the GM runs have no page of their own, so each opens its usual move. @param {Device} device */
function npcFaces(device) {
  const { owner } = device;
  const table = device.pageOf(owner);
  const moves = owner.open.isGM ? offersIn(table, "play") : [];
  return owner.open.view.characters.filter(({ seat }) => seat === owner.me.id).map(({ id, name }) => {
    const move = moves.find(({ about }) => about === id);
    const onclick = () => {
      device.act(owner);
      if (move) openOffer(table, move);
      redraw();
    };
    return move && h("button.actor", { type: "button", key: `npc:${id}`, "aria-haspopup": "dialog", onclick }, portrait(table, id), named(name));
  });
}

/** @param {Device} device @param {() => void} openPlayers */
export function drawStrip(device, openPlayers) {
  const { acting } = device;
  const secrets = acting.open.isGM ? _("The GM’s secrets") : _("{name}’s secrets", { name: acting.name });
  return h("div.faces-row", {},
    h("div.actors", { role: "group", "aria-label": _("Who acts") }, device.sharers.map((sharer) => seatFace(device, sharer)), npcFaces(device)),
    !device.alone && h("button.actor.tool", { type: "button", key: "secrets", "aria-label": secrets, onclick: () => device.pass(acting) }, icon("lock"), _("Secrets")),
    h("button.actor.tool", { type: "button", key: "players", "aria-haspopup": "dialog", onclick: openPlayers }, icon("party"), _("Players")));
}
