// What stands between a shared screen and one seat's secrets.
import { button, h, named, redraw } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { portrait } from "../lib/portrait.js";
import { _, rich } from "../lib/words.js";
/** @import { Child } from "../types.js" */
/** @import { Aside, Device } from "./device.js" */
/** @import { Sharer } from "./sharer.js" */

/** A character's portrait, or a sign for a seat that has none. @param {Sharer} sharer */
export const faceOf = ({ open, cast }) =>
  (!open.isGM && cast[0] ? portrait(open, cast[0].id) : h("span.faceless", {}, icon(open.isGM ? "story" : "party")));

/** @param {Sharer} sharer @param {string} forGM @param {(slots: {name: Child}) => Child} forPlayer */
const saying = ({ open, name }, forGM, forPlayer) => h("span", {}, open.isGM ? forGM : forPlayer({ name: named(name) }));

/** @param {Device} device */
function done(device) {
  device.coverUp();
  redraw();
}

/** @param {Device} device @param {Aside} aside */
export function drawCover(device, aside) {
  const { sharer } = aside;
  const busy = !sharer.own || sharer.open.entries.settling;
  const lift = () => {
    aside.lifted = !busy;
    redraw();
  };
  return h("div.card.stack", {},
    faceOf(sharer),
    h("h1", { tabindex: -1 }, saying(sharer, _("Pass the device to the GM"), (slots) => rich("Pass the device to {name}", slots))),
    h("p", {}, _("Everyone else, look away.")),
    h("button.button.primary.big", { type: "button", "aria-disabled": busy, onclick: lift },
      saying(sharer, _("I’m the GM: show me"), (slots) => rich("I’m {name}: show me", slots))),
    !sharer.own && sharer.open.offline && h("p.aside", { role: "status" }, _("This will open as soon as the table is back.")),
    button(_("Go back"), () => done(device), ".small"));
}

/** Above a seat's own page. @param {Device} device @param {Sharer} sharer */
export const drawLifted = (device, sharer) =>
  h("div.lifted", {},
    h("p", {}, icon("lock"), saying(sharer, _("For the GM’s eyes only"), (slots) => rich("For {name}’s eyes only", slots))),
    button(_("Done: cover it"), () => done(device), ".small"));

/** @param {Device} device @param {Sharer} gm */
export const drawPrepCover = (device, gm) =>
  h("div.card.stack", {},
    h("h2", {}, _("Behind the screen")),
    h("p", {}, _("Scenes, hidden NPCs and notes are for the GM alone.")),
    button(_("Pass the device to the GM"), () => device.pass(gm, { tab: "notes" }), ".primary"));

/** A whisper, a handout or a secret roll that has yet to be seen. @param {Device} device */
export function drawNews(device) {
  const sharer = !device.aside && !device.alone && device.sharers.find(({ hasNews }) => hasNews);
  return sharer && [
    h("p", {}, icon("lock"), saying(sharer, _("A secret waits for the GM"), (slots) => rich("A secret waits for {name}", slots))),
    button(_("Pass the device"), () => device.pass(sharer, { news: true }), ".small.primary"),
  ];
}
