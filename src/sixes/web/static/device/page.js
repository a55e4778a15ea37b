// The page of a device that several seats share. Only one seat's page is ever in the document.
import { attempt } from "../lib/announce.js";
import { h, loadStyle, onRedraw, panel, redraw, showPage } from "../lib/dom.js";
import { _ } from "../lib/words.js";
import { followTitle, layOut } from "../table/layout.js";
import { drawCover, drawLifted, drawNews } from "./cover.js";
import { Device } from "./device.js";
import { Players } from "./players.js";
import { drawStrip } from "./strip.js";
import { followTurns, isOver, runErrand } from "./turns.js";
/** @import { Table } from "../table/table.js" */
/** @import { About, LiveView } from "../types.js" */
/** @import { Aside } from "./device.js" */

/** All that a seat's page has put outside itself. */
function sweep() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
  for (const region of ["toast", "spoken"]) document.getElementById(region)?.replaceChildren();
}

/** @param {Device} device @param {HTMLElement} stage @returns {() => void} to be called on each drawing */
function keepStage(device, stage) {
  /** @type {Table | null | undefined} */
  let shown;
  /** @type {Aside | null} */
  let shownFor = null;

  /** @param {Aside} aside */
  function showCover(aside) {
    stage.replaceChildren(panel(h("main.covering"), () => drawCover(device, aside)));
    stage.querySelector("h1")?.focus();
  }

  /** @param {Table} table @param {Aside | null} aside */
  function showSeat(table, aside) {
    // Its player has been here all along.
    if (!table.covers) table.log.missed = null;
    if (aside) Object.assign(table, { tab: aside.tab ?? "play", behindScreen: aside.tab === "notes" });
    stage.replaceChildren(layOut(table));
    if (aside) attempt(() => runErrand(table, aside));
    queueMicrotask(() => document.querySelector(".actor[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }

  return () => {
    const { front, aside } = device;
    if (front === shown && aside === shownFor) return;
    if (aside !== shownFor) sweep();
    [shown, shownFor] = [front, aside];
    if (front) showSeat(front, aside);
    else if (aside) showCover(aside);
  };
}

/** @param {Device} device */
function tendSecrets(device) {
  const { aside, front } = device;
  if (device.alone) for (const sharer of device.sharers) sharer.fetchOwn(redraw);
  if (front && !front.covers) (aside?.sharer ?? device.acting).read.set(front.view.confided ?? 0);
  if (aside && front && isOver(front, aside)) device.coverUp();
}

/** Whoever unlocks the phone next may be anyone. Choosing a file hides the page too, but the device stays in the same hands. @param {() => void} then */
function onPutDown(then) {
  let choosing = false;
  for (const sign of ["click", "change", "cancel"]) {
    addEventListener(sign, ({ target }) => (choosing = sign === "click" && target instanceof Element && target.matches("[type=file]")), true);
  }
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && !choosing) then();
    choosing = false;
  });
}

/** @param {LiveView} view @param {string} token @param {About} about @param {(code: number) => void} leave */
export async function showDevice(view, token, about, leave) {
  const device = new Device(view, about.address, leave);
  const [seated] = await Promise.all([device.start(token), loadStyle("/static/device/device.css")]);
  if (!seated) return;
  const players = new Players(device);
  const stage = h("div.in-hand");
  const [turn, restage] = [followTurns(device), keepStage(device, stage)];
  const root = h("div.device");
  let leaving = false;

  function tend() {
    tendSecrets(device);
    turn();
    restage();
    device.keepUp();
    root.toggleAttribute("data-everyone", device.sharers.length === device.view.seats.length);
    if (leaving || device.isTheOne || !players.idle) return;
    leaving = true;
    device.tokens.set(null);
    location.reload();
  }

  // It comes before the panels, so that they draw what it has settled.
  onRedraw(root, tend);
  root.append(
    panel(h("nav.sharers", { "aria-label": _("This device") }), () =>
      (device.aside ? device.aside.lifted && drawLifted(device, device.aside.sharer) : drawStrip(device, () => players.open()))),
    stage,
    panel(h("aside.secret-news", { "aria-live": "polite" }), () => drawNews(device)));
  showPage(root);
  followTitle(device.owner.open);
  if (players.knock.waiting || (device.isTheOne ? view.seats.length === 1 && view.characters.every(({ hidden }) => hidden) : device.sharers.length === 1)) players.open();
  redraw();
  onPutDown(() => {
    const { aside, front } = device;
    if (aside && front) device.pass(aside.sharer, { ...aside, tab: front.tab });
    restage();
  });
  // The back button may bring a page back just as it was left.
  addEventListener("pagehide", () => {
    device.coverUp();
    restage();
  });
}
